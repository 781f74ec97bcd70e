import supertest from 'supertest';
import { expect, test } from 'vitest';
import { operationsByTag } from '#shared/contracts/index';
import { sharedSite } from '../support/site';
import { addSecondOwner, bodyOf, expectProblem, goods, openList } from '../support/steps';

const partner = 'https://wedding.example.com';
const site = sharedSite({ CORS_ORIGINS: `${partner}/, https://other.example.com` });
const web = () => supertest(site.url);

async function keyFor(list, owner = list.owner) {
  const made = bodyOf(
    await owner.post(`${list.path}/keys`, { name: 'Site' }, { 'idempotency-key': list.id }),
    201,
  );
  return { ...made, client: site.client({ headers: { authorization: `Bearer ${made.key}` } }) };
}

test('a key reads its own private registry and who gave what, and can do nothing else', async () => {
  const list = await openList(site);
  const card = await list.add({ kind: 'giftCard' });
  await list.give(card, 1000, { name: 'Ευτυχία Ψαρρά' });
  await list.owner.patch(list.path, { privacy: 'private' });
  const { client, key } = await keyFor(list);

  expect(bodyOf(await client.get(list.path))).not.toHaveProperty('homeAddress');
  expect(await list.items(client)).toMatchObject([{ fundedCents: 1000 }]);
  expect(bodyOf(await client.get(`${list.path}/gifts`)).items).toMatchObject([
    { giverName: 'Ευτυχία Ψαρρά' },
  ]);

  const other = await openList(site, { privacy: 'private' });
  expectProblem(await client.get(`${other.path}/items`), 403, 'registry_private');
  expectProblem(await client.get(`${other.path}/gifts`), 404, 'registry_not_found');
  for (const { method, path, access } of Object.values(operationsByTag).flatMap(Object.values)) {
    if (method === 'GET' && (['public', 'viewer', 'partner'].includes(access) || path.endsWith('/gifts')))
      continue;
    // A key can check out on its own list; `holds.test.ts` shows that it can on no other.
    if (method === 'POST' && /^\/checkouts(\/.*resume)?$/.test(path)) continue;
    const filled = path.replace('{id}', list.id).replace(/\{\w+\}/g, card.id);
    expectProblem(await client[method.toLowerCase()](filled), 403, 'key_read_only');
  }
  const stored = await Promise.all(
    ['registry_keys', 'replies'].map((table) => site.db.selectFrom(table).selectAll().execute()),
  );
  expect(JSON.stringify([stored, (await list.owner.get(`${list.path}/keys`)).body])).not.toContain(key);
});

test('a key ends when it is revoked or its maker leaves, and a registry has ten at most', async () => {
  const list = await openList(site);
  const second = await addSecondOwner(site, list);
  const [revoked, orphaned, kept] = [await keyFor(list), await keyFor(list, second), await keyFor(list)];
  const other = await openList(site);
  expectProblem(await other.owner.delete(`${other.path}/keys/${kept.id}`), 404, 'key_not_found');
  bodyOf(await list.owner.delete(`${list.path}/keys/${revoked.id}`), 204);
  bodyOf(await list.owner.delete(`${list.path}/owners/${second.id}`), 204);
  for (const { client } of [revoked, orphaned])
    expectProblem(await client.get(list.path), 401, 'sign_in_required');
  bodyOf(await kept.client.get(list.path));

  for (let made = 1; made < 10; made++) await keyFor(list);
  expectProblem(await list.owner.post(`${list.path}/keys`, { name: 'More' }), 409, 'key_limit');
});

test('only listed origins may call from a browser, and never with cookies', async () => {
  const ask = (origin) =>
    web().options('/api/v1/checkouts').set({
      origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'idempotency-key',
    });
  const { headers } = await ask(partner).expect(204);
  expect(headers).toMatchObject({
    'access-control-allow-origin': partner,
    'access-control-allow-headers': 'idempotency-key',
  });
  expect(headers).not.toHaveProperty('access-control-allow-credentials');
  expect((await ask('https://stranger.example.com')).headers).not.toHaveProperty(
    'access-control-allow-origin',
  );

  const list = await openList(site);
  const refused = await list.owner.patch(list.path, { name: 'Theirs' }, { origin: partner });
  expectProblem(refused, 403, 'origin_refused');
  expect(refused.headers['access-control-expose-headers']).toContain('Retry-After');
});

test('a list answers 304 until it changes, compressed or not', async () => {
  const list = await openList(site);
  await list.add({ productId: goods.pan50 });
  const read = (headers = {}) => web().get(`/api/v1${list.path}/items`).set(headers);
  const { headers, body } = await read().expect('content-encoding', 'gzip');
  const plain = await read({ 'accept-encoding': 'identity' });
  expect([plain.headers['content-encoding'], plain.body]).toEqual([undefined, body]);
  await read({ 'if-none-match': headers.etag }).expect(304);
  await list.add({ productId: goods.teapot });
  await read({ 'if-none-match': headers.etag }).expect(200);
});

test("the embedded list alone may be framed, shows a guest's view, and keeps names as text", async () => {
  const list = await openList(site, { name: '<b>Ours</b> & "yours"', privacy: 'shareable' });
  const pan = await list.add({ productId: goods.pan50 });
  await list.buy([{ itemId: pan.id }]);
  const { embedHtml } = bodyOf(await list.owner.get(`${list.path}/sharing?lang=el`));
  const path = /src="([^"]+)"/.exec(embedHtml)[1].replace(site.url, '');

  const { headers, text } = await web().get(path).expect(200);
  expect(headers['content-security-policy']).toMatch(/^default-src 'none';.*frame-ancestors \*$/);
  expect(headers).not.toHaveProperty('x-frame-options');
  expect(text).toContain('Δωρήθηκε');
  expect(text).not.toMatch(/<b>|<form/);
  for (const other of ['/', `/registry/${list.id}`, '/docs', '/embed', `/embed/${list.id}/x`])
    await web()
      .get(other)
      .expect('x-frame-options', 'DENY')
      .expect('content-security-policy', /frame-ancestors 'none'/);

  await web().get(`/embed/${list.slug}`).expect(404);
  await list.owner.patch(list.path, { privacy: 'private' });
  const cookie = [...list.owner.jar].map((pair) => pair.join('=')).join('; ');
  expect((await web().get(path).set({ cookie }).expect(404)).text).not.toContain('Ours');
});

test('the embedded list marks held and sold-out gifts, and names variants', async () => {
  const list = await openList(site);
  const pan = await list.add({ productId: goods.pan50 });
  await list.add({ productId: goods.soldOut });
  const { variants } = bodyOf(await list.owner.get(`/products/${goods.bathrobe}`));
  const robe = await list.add({ productId: goods.bathrobe, variantId: variants[0].id });
  bodyOf(
    await site.client().post('/checkouts', { cart: { registryId: list.id, lines: [{ itemId: pan.id }] } }),
    201,
  );

  const { text } = await web().get(`/embed/${list.id}?lang=en`).expect(200);
  const tileOf = (productId) => text.split('<li').find((tile) => tile.includes(`/${productId}?item=`));
  expect(tileOf(goods.pan50)).toContain('Reserved for now');
  expect(tileOf(goods.soldOut)).toContain('Out of stock');
  expect(tileOf(goods.bathrobe)).toContain(robe.selectedOptions[0].label);
});
