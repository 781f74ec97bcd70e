import supertest from 'supertest';
import { describe, expect, test } from 'vitest';
import { bearing, connectList, registerPartner } from '../support/feed';
import { days, sharedSite, startSite } from '../support/site';
import {
  bodyOf,
  expectFieldError,
  expectProblem,
  goods,
  hire,
  openList,
  pay,
  refund,
} from '../support/steps';
import { expectToAddUp, workbookOf } from '../support/workbook';

async function setUp(site) {
  const manager = await hire(site, 'manager');
  const list = await openList(site);
  const pan = await list.add({ productId: goods.pan50, quantity: 99 });
  return {
    site,
    manager,
    list,
    pan,
    lines: [{ itemId: pan.id }],
    partner: await registerPartner(site, manager),
  };
}

describe('on one site', () => {
  const site = sharedSite();
  const allowed = async (origin) =>
    (await supertest(site.url).options('/api/v1/checkouts').set({ origin })).headers[
      'access-control-allow-origin'
    ];
  const cartIdOf = async ({ id }) =>
    (await site.db.selectFrom('checkouts').selectAll().where('id', '=', id).executeTakeFirst()).store_cart_id;

  test("a partner's origin may call from a browser at once, and no longer once it is switched off", async () => {
    const { manager, partner, list, lines } = await setUp(site);
    const connection = await connectList(site, list, partner);
    expect(await allowed(partner.origin)).toBe(partner.origin);
    for (const other of [`${partner.origin}.example.net`, `${partner.origin}:8443`, 'null'])
      expect(await allowed(other)).toBeUndefined();

    bodyOf(await manager.patch(partner.path, { isSwitchedOff: true }));
    expect(await allowed(partner.origin)).toBeUndefined();
    expectProblem(await list.checkout(lines, partner.client), 403, 'partner_switched_off');
    expectProblem(await connection.client.get(`${list.path}/gifts`), 403, 'partner_switched_off');
    bodyOf(await manager.patch(partner.path, { isSwitchedOff: false }));
    bodyOf(await connection.client.get(`${list.path}/gifts`));
  });

  test('addresses are taken as people type them, and a bad one is refused with its reason', async () => {
    const { manager, partner } = await setUp(site);
    const typed = [' Weddings.Example.com ', 'https://weddings.example.com:443/', 'http://localhost:4000'];
    expect(bodyOf(await manager.patch(partner.path, { origins: typed })).origins).toEqual([
      'https://weddings.example.com',
      'http://localhost:4000',
    ]);
    const before = bodyOf(await manager.get('/staff/partners'));
    for (const [changes, field, code] of [
      [{ origins: ['https://a.example.com/list'] }, 'origins.0', 'not_an_origin'],
      [{ origins: ['https://a.example.com', 'http://b.example.com'] }, 'origins.1', 'https_required'],
      [{ origins: ['https://*.example.com'] }, 'origins.0', 'invalid_link'],
      [{ redirectUris: ['javascript://a.example.com/x'] }, 'redirectUris.0', 'invalid_link'],
      [{ redirectUris: ['https://a.example.com/x#y'] }, 'redirectUris.0', 'invalid_link'],
      [{ webhookUrl: 'https://user:word@a.example.com' }, 'webhookUrl', 'invalid_link'],
      [{ webhookUrl: 'https://192.168.1.1/hook' }, 'webhookUrl', 'not_public'],
    ])
      expectFieldError(await manager.patch(partner.path, { name: 'Changed', ...changes }), field, code);
    const twin = { name: partner.name.toUpperCase(), origins: [] };
    expectProblem(await manager.post('/staff/partners', twin), 409, 'partner_name_taken');
    expect(bodyOf(await manager.get('/staff/partners'))).toEqual(before);
    expect(JSON.stringify(before)).not.toMatch(/doro_partner_|whsec_/);
  });

  test("a secret has a guest's rights and no more", async () => {
    const { partner, list } = await setUp(site);
    await connectList(site, list, partner);
    expect(bodyOf(await partner.client.get(list.path))).not.toHaveProperty('homeAddress');
    for (const path of [`${list.path}/gifts`, '/me', '/staff/partners'])
      expectProblem(await partner.client.get(path), 401, 'sign_in_required', {
        detail: expect.stringContaining("a guest's rights"),
      });
    await list.owner.patch(list.path, { privacy: 'private' });
    expectProblem(await partner.client.get(`${list.path}/items`), 403, 'registry_private');
  });

  test("the store's link and the thank-you lead back to the partner, with the checkout's id", async () => {
    const { manager, partner, list, lines } = await setUp(site);
    const returnUrl = `${partner.origin}/thanks?couple=7#gift`;
    const checkout = bodyOf(await list.checkout(lines, partner.client, { returnUrl, reference: 'A-1' }), 201);
    await pay(site, checkout);
    const cart = `/store-carts/${await cartIdOf(checkout)}`;
    const url = `${partner.origin}/thanks?couple=7&checkoutId=${checkout.id}#gift`;
    expect(bodyOf(await site.anonymous.get(`${cart}/link`)).link).toEqual({
      url,
      text: `Back to ${partner.name}`,
    });
    expect(bodyOf(await site.anonymous.get(`${cart}/order`)).returnTo).toEqual({ url, name: partner.name });
    const page = await supertest(site.url).get(`/thank-you/${await cartIdOf(checkout)}`);
    expect(page.text).toContain(`href="${url.replace('&', '&amp;')}"`);

    const referenceFor = async (client) => bodyOf(await client.get(`/checkouts/${checkout.id}`)).reference;
    const other = await registerPartner(site, manager);
    expect(await Promise.all([partner.client, other.client, site.anonymous].map(referenceFor))).toEqual([
      'A-1',
      null,
      null,
    ]);

    await manager.patch(partner.path, { isSwitchedOff: true });
    expect(bodyOf(await site.anonymous.get(`${cart}/link`)).link.url).toContain(`${site.url}/thank-you/`);
  });

  test('a foreign return address is refused, and a reference needs the secret', async () => {
    const { manager, partner, list, pan, lines } = await setUp(site);
    const other = await registerPartner(site, manager);
    const host = new URL(partner.origin).host;
    for (const returnUrl of [
      'https://evil.example.net/',
      `${partner.origin}.example.net/`,
      `${partner.origin}@example.net/`,
      `https://example.net\\@${host}/`,
      `blob:${partner.origin}/x`,
      `http://${host}/`,
      `//${host}/`,
      other.origin,
    ])
      expectFieldError(
        await list.checkout(lines, partner.client, { returnUrl }),
        'returnUrl',
        'foreign_origin',
      );
    expectFieldError(
      await list.checkout(lines, site.anonymous, { reference: 'A-1' }),
      'reference',
      'secret_required',
    );
    expect(bodyOf(await list.owner.get(`${list.path}/holds`)).items).toEqual([]);
    bodyOf(await list.checkout([{ itemId: pan.id }], site.anonymous, { returnUrl: other.origin }), 201);
  });

  test("a repeated key is the same checkout for its own partner alone, and guests do not replace one another's", async () => {
    const { manager, partner, list, lines } = await setUp(site);
    const other = await registerPartner(site, manager);
    const withJar = site.client({ cookies: true, headers: { authorization: `Bearer ${partner.secret}` } });
    const open = (client, key, more = {}) =>
      client.post('/checkouts', { cart: list.cart(...lines), ...more }, { 'idempotency-key': key });
    const first = bodyOf(await open(withJar, '1', { reference: 'A' }), 201);
    expect(bodyOf(await open(withJar, '1', { reference: 'A' })).id).toBe(first.id);
    expectProblem(await open(withJar, '1', { reference: 'B' }), 422, 'idempotency_key_reused');
    expect(bodyOf(await open(other.client, '1', { reference: 'A' })).id).not.toBe(first.id);
    bodyOf(await open(withJar, '2'), 201);
    expect(bodyOf(await withJar.get(`/checkouts/${first.id}`)).status).toBe('open');
  });
});

test('new secrets work beside the former ones for a week, however often they are asked for, or until those are ended', async () => {
  const { site, manager, partner } = await setUp(await startSite());
  const rotate = async () => bodyOf(await manager.post(`${partner.path}/secrets`), 201);
  const statusesOf = (...pairs) =>
    Promise.all(pairs.map(async ({ secret }) => (await bearing(site, secret).get('/events')).status));
  const [lost, second] = [await rotate(), await rotate()];
  site.now += 7 * days - 1;
  expect(await statusesOf(partner, lost, second)).toEqual([200, 200, 200]);
  site.now += 1;
  expect(await statusesOf(partner, lost, second)).toEqual([401, 401, 200]);
  const third = await rotate();
  bodyOf(await manager.delete(`${partner.path}/former-secrets`), 204);
  expect(await statusesOf(second, third)).toEqual([401, 200]);
  expect((await partner.client.get('/events')).body.detail).toContain('replaced');
});

test('a partner has its own share of holds, apart from its network address and from other partners', async () => {
  const { site, manager, partner, list, lines } = await setUp(
    await startSite({ HELD_LINES_PER_ADDRESS: '1' }),
  );
  const other = await registerPartner(site, manager);
  async function holdsFor(client) {
    for (let held = 0; ; held++) if (!bodyOf(await list.checkout(lines, client), 201).heldUntil) return held;
  }
  expect([
    await holdsFor(site.anonymous),
    await holdsFor(partner.client),
    await holdsFor(other.client),
  ]).toEqual([1, 5, 5]);
});

test("a partner that spends its share of the store's quota leaves guests and other partners theirs", async () => {
  const { site, manager, partner, list, lines } = await setUp(await startSite());
  const other = await registerPartner(site, manager);
  await site.faults({ quota: { calls: 150, seconds: 30 } });
  let response;
  do response = await list.checkout(lines, partner.client);
  while (response.status === 201);
  expectProblem(response, 503, 'store_unavailable');
  for (const client of [other.client, site.anonymous]) bodyOf(await list.checkout(lines, client), 201);
});

test("the month's report, its export and its workbook show each partner's sales", async () => {
  const { site, manager, partner, list, pan, lines } = await setUp(await startSite());
  const connection = await connectList(site, list, partner);
  await list.buy(lines);
  await pay(site, bodyOf(await list.checkout(lines, connection.client), 201));
  const orderId = await pay(
    site,
    bodyOf(await list.checkout([{ itemId: pan.id, quantity: 2 }], partner.client), 201),
  );
  await refund(site, orderId, { amountCents: 1000 });

  const report = bodyOf(await manager.get('/staff/report?month=2027-03'));
  expect(report).toMatchObject({
    salesCents: 19_000,
    byPartner: [{ name: partner.name, salesCents: 14_000 }],
  });
  expect((await manager.get('/staff/report/export?month=2027-03')).text).toContain(
    `"${partner.name}",140.00`,
  );
  const book = await workbookOf(site, manager, '2027-03');
  expectToAddUp(book, report);
  expect(book.summary[`Of which through ${partner.name}`]).toBe(140);
  expect(book.Rows.map((row) => row.Partner)).toEqual([null, partner.name, partner.name, partner.name]);
});
