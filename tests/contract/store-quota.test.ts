import supertest from 'supertest';
import { expect, test } from 'vitest';
import { minutes, startSite } from '../support/site';
import { bodyOf, goods, openList, pay, setStatus } from '../support/steps';

const windowMs = 30_000;

async function setUp(calls) {
  const site = await startSite();
  const list = await openList(site);
  const card = await list.add({ kind: 'giftCard' });
  await site.faults({ quota: { calls, seconds: windowMs / 1000 } });
  await site.control('delete', '/requests');
  const shopOrder = async (productId = goods.teapot, more = {}) =>
    (await site.control('post', '/orders', { lines: [{ productId, quantity: 1 }], ...more })).orderId;
  const otherAppCalls = () =>
    supertest(site.url)
      .get(`/demo-store/stores/${site.doro.demoStore.hash}/v3/hooks`)
      .set('X-Auth-Token', site.doro.ctx.secrets.demoStore);
  return { site, list, card, lines: [{ itemId: card.id, amountCents: 500 }], shopOrder, otherAppCalls };
}

test("the demo store's quota has the real headers, and comes back with the next window", async () => {
  const { site, otherAppCalls } = await setUp(2);
  await otherAppCalls().expect(200).expect('X-Rate-Limit-Requests-Left', '1');
  site.now += 10_000;
  await otherAppCalls().expect(200).expect('X-Rate-Limit-Time-Reset-Ms', '20000');
  await otherAppCalls().expect(429).expect('X-Rate-Limit-Requests-Left', '0');
  site.now += 20_000;
  await otherAppCalls().expect(200).expect('X-Rate-Limit-Requests-Quota', '2');
});

test("a rush of the shop's own orders delays neither a checkout nor its gift, and a stray line is still found", async () => {
  const { site, list, card, lines, shopOrder } = await setUp(30);
  for (let order = 0; order < 20; order++) await shopOrder();
  await shopOrder(goods.giftCard);
  await site.settle();

  await pay(site, bodyOf(await list.checkout(lines), 201));
  expect((await list.item(card)).fundedCents).toBe(500);
  expect((await site.storeCalls('/stores/')).length).toBeLessThanOrEqual(20);
  const yielded = await site.db.selectFrom('jobs').selectAll().where('kind', '=', 'inspect-order').execute();
  expect(yielded.length).toBeGreaterThan(10);
  expect(yielded.filter((job) => job.attempts > 0 || job.last_error)).toEqual([]);

  for (let window = 0; window < 8; window++) await site.advance(windowMs);
  expect(await site.flags()).toEqual(['unmatched-line']);
});

test('when other apps have used most of the quota, our own orders wait and guests do not', async () => {
  const { site, list, card, lines, otherAppCalls } = await setUp(15);
  for (let call = 0; call < 9; call++) await otherAppCalls();
  await pay(site, bodyOf(await list.checkout(lines), 201));
  expect((await list.item(card)).fundedCents).toBe(0);
  for (let guest = 0; guest < 2; guest++) bodyOf(await list.checkout(lines), 201);
  expect((await list.checkout(lines)).status).toBe(503);
  expect(await site.storeCalls('/stores/')).toHaveLength(15);

  await site.advance(windowMs);
  expect((await list.item(card)).fundedCents).toBe(500);
});

test("an unchanged order is read once more, and an unrelated one's lines only once it is paid", async () => {
  const { site, list, lines, shopOrder } = await setUp(150);
  const ours = await list.buy(lines);
  const [unpaid, paid] = [await shopOrder(goods.teapot, { statusId: 0 }), await shopOrder()];
  await site.settle();
  await setStatus(site, paid, 2);
  const reads = () =>
    Promise.all(
      [ours, unpaid, paid].map(async (id) => (await site.storeCalls(`/orders/${id}/products`)).length),
    );
  expect(await reads()).toEqual([1, 0, 1]);
  for (let poll = 0; poll < 4; poll++) await site.advance(minutes);
  expect(await reads()).toEqual([2, 0, 1]);
});

test('a backlog of more pages than the quota allows is worked off, while an owner keeps reloading their cards', async () => {
  const { site, list, card, lines, shopOrder } = await setUp(150);
  await list.give(card, 900);
  bodyOf(await list.collect(card));
  const checkout = bodyOf(await list.checkout(lines), 201);
  await site.settle();
  await site.faults({ webhooks: 'drop' });
  for (let order = 0; order < 700; order++) {
    site.now += 300;
    await shopOrder(goods.teapot, { statusId: 0 });
  }
  await site.control('post', '/pay', { checkoutUrl: checkout.checkoutUrl });
  await site.faults({ quota: { calls: 30, seconds: 30 } });
  for (let window = 0; window < 5; window++) {
    site.now += windowMs;
    for (let reload = 0; reload < 25; reload++) await list.money();
    await site.settle();
  }
  expect((await list.item(card)).fundedCents).toBe(1400);
});
