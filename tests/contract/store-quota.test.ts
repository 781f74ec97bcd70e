import supertest from 'supertest';
import { expect, test } from 'vitest';
import { holdingList, shipmentsAt } from '../support/receiving';
import { startSite } from '../support/site';
import { bodyOf, expectProblem, goods, pay, refund } from '../support/steps';

const windowMs = 30_000;

async function setUp(calls) {
  const site = await startSite();
  const list = await holdingList(site);
  const card = await list.add({ kind: 'giftCard' });
  await site.faults({ quota: { calls, seconds: windowMs / 1000 } });
  await site.control('delete', '/requests');
  const shopOrder = async (productId = goods.teapot, more = {}) =>
    (await site.control('post', '/orders', { lines: [{ productId, quantity: 1 }], ...more })).orderId;
  const otherAppCalls = () =>
    supertest(site.url)
      .get(`/demo-store/stores/${site.doro.demoStore.hash}/v3/hooks`)
      .set('X-Auth-Token', site.doro.ctx.secrets.demoStore);
  const lines = [{ itemId: card.id, amountCents: 500 }];
  const from = (address, key = undefined) =>
    site.client({ headers: { 'x-forwarded-for': address, 'idempotency-key': key } });
  /** Checks out without paying until the address is turned away. */
  async function untilRefused(address) {
    for (let made = 0; ; made++) {
      const response = await list.checkout(lines, from(address));
      if (response.status !== 201) return { made, response };
    }
  }
  return { site, list, card, lines, shopOrder, otherAppCalls, from, untilRefused };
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

test('one address cannot spend what other guests need', async () => {
  const { site, list, card, lines, from, untilRefused } = await setUp(150);
  const greedy = from('203.0.113.9');
  const answers = await Promise.all(Array.from({ length: 60 }, () => list.checkout(lines, greedy)));
  expect(answers.filter(({ status }) => status === 201).length).toBeLessThanOrEqual(10);
  expect((await untilRefused('203.0.113.9')).made).toBe(0);
  for (let guest = 1; guest <= 27; guest++)
    await pay(site, bodyOf(await list.checkout(lines, from(`198.51.100.${guest}`)), 201));
  expect((await list.item(card)).fundedCents).toBe(27 * 500);
});

test('checkouts that were paid no longer count against their address', async () => {
  const { site, list, card, lines, from } = await setUp(150);
  for (let guest = 0; guest < 40; guest++)
    await pay(site, bodyOf(await list.checkout(lines, from('198.51.100.1')), 201));
  expect((await list.item(card)).fundedCents).toBe(40 * 500);
});

test("a venue's guests who all come at once are served in the same window, beside places that another address has left", async () => {
  const { site, list, lines, from } = await setUp(150);
  bodyOf(await list.checkout(lines), 201);
  const ask = (address, guest) =>
    list.checkout(lines, from(address, `the-key-of-${address}-${guest}`.replaceAll('.', '-')));
  const atOnce = (address, count) =>
    Promise.all(Array.from({ length: count }, (_each, guest) => ask(address, guest)));
  await atOnce('203.0.113.9', 100);
  const answers = await atOnce('198.51.100.1', 15);
  const waiting = answers.flatMap(({ body }, guest) => (body.placeInLine ? { guest, ...body } : []));
  expect(waiting).toHaveLength(10);
  const start = site.now;
  for (const { guest, retryAfter } of waiting.sort((a, b) => a.placeInLine - b.placeInLine)) {
    expect(retryAfter).toBeLessThan(30);
    site.now = start + retryAfter * 1000;
    bodyOf(await ask('198.51.100.1', guest), 201);
  }
});

test('while guests keep the store busy, a refund is read before its money can be taken, and a card is issued', async () => {
  const { site, list, card, lines, from } = await setUp(150);
  const gift = await list.bought(await list.add({ productId: goods.pan50 }));
  const refunded = await list.give(card, 5000);
  await list.give(card, 2000);
  for (let guest = 1; guest <= 8; guest++)
    bodyOf(await list.checkout(lines, from(`198.51.100.${guest}`)), 201);
  await refund(site, refunded);
  expect(bodyOf(await list.collect(card))).toMatchObject({ amountCents: 2000, code: expect.any(String) });

  await site.faults({ webhooks: 'drop' });
  await refund(site, gift.orderId);
  site.now += 20_000;
  expectProblem(await list.exchange(gift), 409, 'not_enough_held');
});

test('a shipment that staff make by hand is read once guests leave room', async () => {
  const { site, list, lines, from } = await setUp(150);
  const gift = await list.bought(await list.add({ productId: goods.pan50 }));
  for (let guest = 1; guest <= 8; guest++)
    bodyOf(await list.checkout(lines, from(`198.51.100.${guest}`)), 201);
  const to = { address: 'Οδός Ελιάς 14', city: 'Θεσσαλονίκη', zip: '546 24', country: 'GR' };
  await site.control('post', '/ship', { orderId: gift.orderId, to });
  await site.settle();
  expect(await site.storeCalls('/shipments')).toEqual([]);
  await site.advance(20_000);
  expect(await list.placesOf(gift)).toEqual({ dispatched: 1 });
});

test('guests who must wait keep their turn, and are served when they were told to come back', async () => {
  const { site, list, lines, otherAppCalls, from } = await setUp(15);
  for (let call = 0; call < 13; call++) await otherAppCalls();
  bodyOf(await list.checkout(lines), 201);
  site.now += 10_000;
  const guests = [1, 2, 3, 4, 5, 6, 7].map((guest) =>
    from(`198.51.100.${guest}`, `the-key-of-guest-${guest}`),
  );
  const waits = [];
  for (const [index, guest] of guests.entries()) {
    const response = await list.checkout(lines, guest);
    const retryAfter = Number(response.headers['retry-after']);
    expectProblem(response, 503, 'store_unavailable', { placeInLine: index + 1, retryAfter });
    waits.push(retryAfter);
  }
  expect([waits[0], waits.at(-1)]).toEqual([20, 50]);
  expect(await site.restCalls()).toBe(15);
  expectProblem(await list.checkout(lines, guests[1]), 503, 'store_unavailable', { placeInLine: 2 });

  const start = site.now;
  for (const [index, guest] of guests.entries()) {
    site.now = start + waits[index] * 1000;
    bodyOf(await list.checkout(lines, guest), 201);
  }
});

test('places that nobody comes back to do not keep the quota from those who are there', async () => {
  const { site, list, lines, from, otherAppCalls } = await setUp(15);
  for (let call = 0; call < 13; call++) await otherAppCalls();
  bodyOf(await list.checkout(lines), 201);
  for (let guest = 1; guest <= 18; guest++)
    expectProblem(await list.checkout(lines, from(`198.51.100.${guest}`)), 503, 'store_unavailable', {
      placeInLine: guest,
    });
  site.now += windowMs + 10_000;
  for (let guest = 21; guest <= 24; guest++)
    bodyOf(await list.checkout(lines, from(`198.51.100.${guest}`)), 201);
});

test("a list's checkout goes before personal shopping and refreshes", async () => {
  const { site, list, lines, otherAppCalls, from } = await setUp(150);
  for (let call = 0; call < 100; call++) await otherAppCalls();
  const { id } = bodyOf(await list.checkout(lines, from('198.51.100.1')), 201);
  const shopper = from('198.51.100.2', 'the-key-of-a-shopper');
  const shop = () =>
    shopper.post('/checkouts', { cart: { registryId: null, lines: [{ productId: goods.teapot }] } });
  const refused = await shop();
  expectProblem(refused, 503, 'store_unavailable', { placeInLine: 1 });
  expectProblem(await from('198.51.100.1').post(`/checkouts/${id}/refresh`), 503, 'store_unavailable');
  bodyOf(await list.checkout(lines, from('198.51.100.3')), 201);

  // What no guest has wanted comes free before the window ends.
  expect(refused.body.retryAfter).toBeLessThan(30);
  site.now += (refused.body.retryAfter + 1) * 1000;
  bodyOf(await shop(), 201);
});

test('a dispatch is mailed at once, and its shipments leave the quota to guests', async () => {
  const { site, list, card, lines, from } = await setUp(1000);
  const pan = await list.add({ productId: goods.pan50, quantity: 6 });
  for (let order = 0; order < 6; order++) await list.buy([{ itemId: pan.id }]);
  await site.advance(windowMs);
  await site.faults({ quota: { calls: 60, seconds: 30 } });
  await list.give(card, 500);
  await list.dispatch(bodyOf(await list.request()), { carrier: 'ACS', trackingNumber: '7400123456' });
  expect((await list.mail()).filter(({ text }) => text.includes('7400123456'))).toHaveLength(1);
  expect(await shipmentsAt(site)).toEqual([]);
  for (let guest = 1; guest <= 15; guest++)
    await pay(site, bodyOf(await list.checkout(lines, from(`198.51.100.${guest}`)), 201));

  for (let step = 0; step < 24; step++) await site.advance(5000);
  expect(await shipmentsAt(site)).toHaveLength(6);
  expect((await list.mail()).filter(({ text }) => text.includes('7400123456'))).toHaveLength(1);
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
  for (let step = 0; step < 30; step++) {
    site.now += 5000;
    for (let reload = 0; reload < 4; reload++) await list.money();
    await site.settle();
  }
  expect((await list.item(card)).fundedCents).toBe(1400);
});
