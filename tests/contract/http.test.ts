import { rmSync } from 'node:fs';
import { join } from 'node:path';
import supertest from 'supertest';
import { expect, test } from 'vitest';
import { sharedSite, startSite } from '../support/site';
import { bodyOf, expectProblem, goods, openList, password } from '../support/steps';

const site = sharedSite();
const get = (path) => supertest(site.url).get(path);

test('pages carry a strict content policy, and an unknown path is a true 404', async () => {
  const page = await get('/create-registry/wedding?lang=el').expect(200);
  expect(page.text).toContain('<html lang="el"');
  expect(page.headers['content-security-policy']).toMatch(/default-src 'none';script-src 'self';/);
  expect(page.headers['content-security-policy']).not.toContain('unsafe');
  expect(page.headers['referrer-policy']).toBe('same-origin');
  await get('/no/such/page').expect(404).expect('content-type', /html/);
  await get('/assets/gone.js')
    .expect(404)
    .expect('content-type', /problem/);
  await get('/api/v1/nothing')
    .expect(404)
    .expect('content-type', /problem/);
  await get('/openapi.yaml').expect(200).expect('content-type', /yaml/);
});

test('a body that cannot be read is named as such', async () => {
  const send = (body, type = 'application/json') =>
    site.anonymous.post('/cart', body, { 'content-type': type });
  expectProblem(await send('{"cart":'), 400, 'malformed_request');
  expectProblem(await send('cart=1', 'application/x-www-form-urlencoded'), 415, 'unsupported_media_type');
  expectProblem(await send(JSON.stringify({ padding: 'x'.repeat(600_000) })), 413, 'too_large');
  expectProblem(await send('[]'), 422, 'invalid_input');
  expectProblem(await site.anonymous.get('/registries/%E0'), 400, 'malformed_request');
});

test('the log ties a line to its response, and holds no key, link or personal detail', async () => {
  const list = await openList(site, { privacy: 'shareable' });
  const checkout = await list.checkout(
    [{ itemId: (await list.add({ productId: goods.pan50 })).id }],
    list.owner,
  );
  const lines = site.logs.map((line) => JSON.parse(line));
  expect(lines).toContainEqual(
    expect.objectContaining({
      reqId: checkout.headers['x-request-id'],
      route: 'POST /checkouts',
      status: 201,
    }),
  );
  site.doro.ctx.log.info({ body: { password }, checkout: checkout.body });
  const secrets = [
    list.id,
    list.owner.email,
    password,
    list.owner.jar.get('doro_session'),
    checkout.body.checkoutUrl,
  ];
  for (const secret of secrets) expect(site.logs.join('')).not.toContain(secret);
});

test('the server is ready while the store is down', async () => {
  const own = await startSite();
  await own.faults({ down: true });
  await supertest(own.url).get('/healthz').expect(200);
  await supertest(own.url).get('/readyz').expect(200);
  expect(bodyOf(await own.anonymous.get('/site'))).toMatchObject({
    name: 'Doro',
    isDemo: true,
    holdingAvailable: true,
  });
});

test("while the database is down, a registry's page is the site with a 503, and no kept list is sent", async () => {
  const own = await startSite();
  const list = await openList(own);
  const ask = (path) => supertest(own.url).get(path);
  await list.items();
  await own.db.destroy();

  const page = await ask(`/registry/${list.id}?lang=el`).expect(503).expect('retry-after', '60');
  expect(page.text).toMatch(/<html lang="el".*content="noindex".*<script type="module"/s);
  await ask(`/api/v1${list.path}/items`)
    .expect(500)
    .expect('content-type', /problem/);
  await ask('/readyz').expect(503);
  await ask('/healthz').expect(200);
});

test('a database refuses another store, and a release older than itself', async () => {
  const own = await startSite();
  await own.stop();
  rmSync(join(own.dataDir, 'demo-store.sqlite'));
  await expect(own.start()).rejects.toThrow(/belongs to demo store/);

  const newer = await startSite();
  await newer.db.insertInto('migrations').values({ number: 999 }).execute();
  await newer.stop();
  await expect(newer.start()).rejects.toThrow(/newer release/);
});

test("a POST that repeats its Idempotency-Key gets the first answer, and one account's keys are its own", async () => {
  const [list, other] = [await openList(site), await openList(site)];
  const add = ({ owner, path }, productId) =>
    owner.post(`${path}/items`, { productId }, { 'idempotency-key': '1' });
  const [first, second] = await Promise.all([add(list, goods.pan50), add(list, goods.pan50)]);
  expect(bodyOf(second, 201)).toEqual(bodyOf(first, 201));
  expect(await list.items()).toMatchObject([{ quantity: 1 }]);
  expectProblem(await add(list, goods.teapot), 422, 'idempotency_key_reused');
  bodyOf(await add(other, goods.teapot), 201);
});
