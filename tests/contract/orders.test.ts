import supertest from 'supertest';
import { expect, test } from 'vitest';
import { syncOrder } from '#server/features/checkout/orders/sync';
import { dismissFlag, openFlags } from '#server/platform/alerts/flags';
import { days, hours, minutes, startSite } from '../support/site';
import { bodyOf, goods, openList, pay, refund, setStatus } from '../support/steps';

async function setUp() {
  const site = await startSite();
  const list = await openList(site);
  const pan = await list.add({ productId: goods.pan50 });
  const sofa = await list.add({ productId: goods.sofa, kind: 'group' });
  const both = [{ itemId: pan.id }, { itemId: sofa.id, amountCents: 2500 }];
  const credited = async () => [(await list.item(pan)).purchased, (await list.item(sofa)).fundedCents];
  return { site, list, pan, sofa, both, credited };
}

const placeholderLine = (productId, variantId, priceCents) => ({
  productId: goods.placeholder,
  quantity: 1,
  priceCents,
  options: [
    { optionId: 22072, value: productId },
    { optionId: 22073, value: variantId },
  ],
});

test('"paid" twice and then an older "pending" counts once; a refund makes it zero', async () => {
  const { site, list, both, credited } = await setUp();
  await site.faults({ webhooks: 'double' });
  const orderId = await list.buy(both, { statusId: 1 });
  const pending = await site.doro.ctx.store.order(orderId);
  await site.advance(5000);
  await setStatus(site, orderId, 11);
  expect(await credited()).toEqual([1, 2500]);

  await syncOrder(
    { ...site.doro.ctx, store: { ...site.doro.ctx.store, order: async () => pending } },
    orderId,
  );
  expect(await credited()).toEqual([1, 2500]);
  await refund(site, orderId);
  expect(await credited()).toEqual([0, 0]);
  expect((await list.items()).map(({ available }) => available)).toEqual([1, 1]);
});

test('each status counts as it should, from paid and back', async () => {
  const { site, list, both, credited } = await setUp();
  const orderId = await list.buy(both);
  for (const statusId of [0, 2, 1, 3, 4, 8, 5, 9, 6, 10, 7, 11, 12, 14, 13]) {
    await setStatus(site, orderId, statusId);
    const isPaid = [2, 3, 8, 9, 10, 11, 14].includes(statusId);
    expect(await credited(), `status ${statusId}`).toEqual(isPaid ? [1, 2500] : [0, 0]);
  }
  expect((await list.money()).statement).toMatchObject({
    balanceCents: 0,
    paidCents: 8 * 2500,
    refundedCents: 8 * 2500,
  });
});

test('an unknown status changes nothing and raises a flag', async () => {
  const { site, list, both, credited } = await setUp();
  const orderId = await list.buy(both);
  await setStatus(site, orderId, 42);
  expect([await credited(), await site.flags()]).toEqual([[1, 2500], ['unknown-order-status']]);
  await setStatus(site, orderId, 10);
  expect(await site.flags()).toEqual([]);
});

test('a bank transfer credits nothing and holds for 7 days, whatever its guest does next', async () => {
  const { site, list, pan, sofa, both, credited } = await setUp();
  const guest = site.browser();
  const checkout = bodyOf(await list.checkout(both, guest));
  const orderId = await pay(site, checkout, { statusId: 7 });
  await list.checkout([{ itemId: sofa.id, amountCents: 500 }], guest);
  await site.advance(7 * days - 1000);
  expect([await credited(), (await list.item(pan, guest)).held]).toEqual([[0, 0], 1]);
  expect((await list.gifts()).map(({ status }) => status)).toEqual(['awaitingPayment', 'awaitingPayment']);
  expect(bodyOf(await guest.get(`/checkouts/${checkout.id}`)).status).toBe('awaitingPayment');

  await site.advance(1000);
  expect((await list.item(pan)).held).toBe(0);
  await setStatus(site, orderId, 11);
  expect(await credited()).toEqual([1, 2500]);
});

test('a cancelled transfer frees its gifts at once, but a declined card keeps the hold', async () => {
  const { site, list, pan, both } = await setUp();
  await setStatus(site, await list.buy(both, { statusId: 7 }), 5);
  expect([(await list.item(pan)).held, await list.gifts()]).toEqual([0, []]);
  await list.buy(both, { statusId: 6 });
  expect((await list.item(pan)).held).toBe(1);
});

test('with every webhook dropped, the poll alone brings the list up to date, across pages and an outage', async () => {
  const { site, list, sofa, both, credited } = await setUp();
  await site.faults({ webhooks: 'drop' });
  const orderId = await list.buy(both);
  for (let guest = 0; guest < 54; guest++) {
    if (guest > 51) site.now += 1000;
    await site.control('post', '/pay', {
      checkoutUrl: bodyOf(await list.checkout([{ itemId: sofa.id, amountCents: 500 }])).checkoutUrl,
    });
  }
  expect(await credited()).toEqual([0, 0]);

  await site.faults({ down: true });
  await site.advance(3 * hours);
  await site.faults({ down: false });
  await site.advance(minutes);
  expect(await credited()).toEqual([1, 29_500]);

  await refund(site, orderId);
  await site.advance(minutes);
  expect(await credited()).toEqual([0, 27_000]);
});

test('a forged webhook changes nothing, and a true one is only a prompt', async () => {
  const { site, list, both, credited } = await setUp();
  await site.faults({ webhooks: 'drop' });
  const id = await list.buy(both, { statusId: 1 });
  await site.advance(minutes);
  const event = {
    scope: 'store/order/statusUpdated',
    data: { type: 'order', id, status: { new_status_id: 11 } },
  };
  const post = (secret) =>
    supertest(site.url).post('/webhooks/store').set('x-doro-webhook-secret', secret).send(event);

  await site.control('delete', '/requests');
  for (const secret of ['', 'guess']) await post(secret).expect(401);
  await site.settle();
  expect(await site.storeCalls()).toEqual([]);

  await post(site.doro.ctx.secrets.webhook).expect(200);
  await site.settle();
  expect(await site.storeCalls(`/orders/${id}`)).not.toEqual([]);
  expect(await credited()).toEqual([0, 0]);
});

test('webhooks are repaired when switched off, and follow the server to a new address', async () => {
  const { site, list, sofa } = await setUp();
  await site.control('put', '/hooks', { active: false });
  await site.advance(hours);
  await list.give(sofa, 1000);
  expect((await list.item(sofa)).fundedCents).toBe(1000);

  await site.restart();
  expect((await site.storeCalls('/hooks')).filter(({ method }) => method === 'POST')).toEqual([]);
  await list.give(sofa, 1000);
  expect((await list.item(sofa)).fundedCents).toBe(2000);
});

test('a cart edited at the store credits what the order holds, net of its coupon', async () => {
  const { site, list, pan, sofa, both } = await setUp();
  const teapot = await list.add({ productId: goods.teapot });
  const { checkoutUrl } = bodyOf(await list.checkout(both));
  await site.control('post', '/cart-edits', {
    checkoutUrl,
    quantities: [
      { productId: goods.pan50, quantity: 0 },
      { productId: goods.placeholder, quantity: 2 },
    ],
    add: [
      { productId: goods.teapot, quantity: 3 },
      { productId: goods.giftBox, quantity: 1 },
    ],
  });
  await pay(site, { checkoutUrl }, { coupon: 'WELCOME10' });

  expect(await list.item(pan)).toMatchObject({ purchased: 0, held: 0 });
  expect(await list.item(teapot)).toMatchObject({ purchased: 3, isDone: true, available: 0 });
  expect((await list.item(sofa)).fundedCents).toBe(4500);
  expect(await site.flags()).toEqual([]);
});

test('money that matches no gift is flagged, in our cart or in an unknown one; other orders are ignored', async () => {
  const { site, list, sofa, both, credited } = await setUp();
  await site.control('post', '/orders', { lines: [{ productId: goods.pan50, quantity: 1 }] });
  await site.advance(minutes);
  expect(await site.flags()).toEqual([]);

  const { orderId } = await site.control('post', '/orders', {
    lines: [placeholderLine(goods.sofa, sofa.variantId, 900)],
  });
  const { checkoutUrl } = bodyOf(await list.checkout(both));
  await site.control('post', '/cart-edits', {
    checkoutUrl,
    add: [{ productId: goods.giftCard, quantity: 1 }],
  });
  await pay(site, { checkoutUrl });
  await site.advance(minutes);
  expect([await credited(), await site.flags()]).toEqual([
    [1, 2500],
    ['unmatched-line', 'unmatched-line'],
  ]);
  await refund(site, orderId);
  await site.advance(minutes);
  expect(await site.flags()).toEqual(['unmatched-line']);
});

test('two group gifts of one variant keep their own amounts', async () => {
  const { site, list } = await setUp();
  const optionId = bodyOf(await site.anonymous.get(`/products/${goods.engravedRing}`)).options[0].id;
  const ring = (text) =>
    list.add({ kind: 'group', productId: goods.engravedRing, options: [{ optionId, text }] });
  const rings = [await ring('Άννα'), await ring('Πέτρος')];
  await list.buy([
    { itemId: rings[0].id, amountCents: 1000 },
    { itemId: rings[1].id, amountCents: 1000 },
  ]);
  for (const each of rings) expect((await list.item(each)).fundedCents).toBe(1000);
});

test('late and surplus payments are honoured in full, also for a gift taken off the list', async () => {
  const { site, list, pan, sofa } = await setUp();
  const everything = [{ itemId: pan.id }, { itemId: sofa.id, amountCents: sofa.targetCents }];
  const late = await list.buy(everything, { statusId: 7 });
  await site.advance(8 * 24 * 60 * minutes);
  await list.buy(everything);
  await list.owner.delete(`${list.path}/items/${sofa.id}`);
  await setStatus(site, late, 11);
  expect((await list.item(pan)).purchased).toBe(2);
  expect((await list.money()).items).toMatchObject([{ archived: true, offeredCents: 2 * sofa.targetCents }]);
});

test('a line refund goes to its line; an order-level one is split over all lines by largest remainder', async () => {
  const { site, list, pan, sofa, credited } = await setUp();
  await list.owner.patch(`${list.path}/items/${pan.id}`, { quantity: 2 });
  const card = await list.add({ kind: 'giftCard' });
  const { checkoutUrl } = bodyOf(
    await list.checkout([
      { itemId: pan.id, quantity: 2 },
      { itemId: sofa.id, amountCents: 3000 },
      { itemId: card.id, amountCents: 1000 },
    ]),
  );
  await site.control('post', '/cart-edits', {
    checkoutUrl,
    add: [{ productId: goods.giftBox, quantity: 1 }],
  });
  const orderId = await pay(site, { checkoutUrl });

  await refund(site, orderId, {
    lines: [
      { productId: goods.pan50, quantity: 1 },
      { productId: goods.placeholder, amountCents: 1000 },
    ],
  });
  expect(await credited()).toEqual([1, 2000]);

  // 10.00 over 50.00, 20.00, 10.00 and the unrelated 5.90 is 5.8207, 2.3283, 1.1641 and 0.6868.
  await refund(site, orderId, { amountCents: 1000 });
  expect([...(await credited()), (await list.item(card)).fundedCents]).toEqual([1, 2000 - 233, 1000 - 116]);
  await refund(site, orderId);
  expect((await list.money()).statement).toMatchObject({
    paidCents: 4000,
    refundedCents: 4000,
    balanceCents: 0,
  });
});

test('a bank transfer holds what was ordered at the store, not what was sent there', async () => {
  const { site, list, pan, sofa, both } = await setUp();
  const teapot = await list.add({ productId: goods.teapot });
  const { checkoutUrl } = bodyOf(await list.checkout(both));
  await site.control('post', '/cart-edits', {
    checkoutUrl,
    quantities: [{ productId: goods.pan50, quantity: 0 }],
    add: [{ productId: goods.teapot, quantity: 1 }],
  });
  const orderId = await pay(site, { checkoutUrl }, { statusId: 7 });
  await setStatus(site, orderId, 12);
  expect([
    (await list.item(pan)).held,
    (await list.item(teapot)).held,
    (await list.item(sofa)).heldCents,
  ]).toEqual([0, 1, 2500]);
});

test("a guest's next checkout does not free what they have just paid for, although no webhook came", async () => {
  const { site, list, pan, sofa } = await setUp();
  await site.faults({ webhooks: 'drop' });
  const guest = site.browser();
  await pay(site, bodyOf(await list.checkout([{ itemId: pan.id }], guest)));
  const next = () => list.checkout([{ itemId: sofa.id, amountCents: 500 }], guest);
  expect((await next()).body.code).toBe('checkout_already_paid');
  bodyOf(await next(), 201);
  expect(await list.item(pan)).toMatchObject({ purchased: 1, available: 0 });
});

test('a flag that the operator has dealt with stays closed when its order is read again', async () => {
  const { site } = await setUp();
  const { orderId } = await site.control('post', '/orders', {
    lines: [{ productId: goods.giftCard, quantity: 1 }],
  });
  await site.advance(minutes);
  const [{ key }] = await openFlags(site.db);
  await dismissFlag(site.doro.ctx.clock, site.db, key);
  await setStatus(site, orderId, 2);
  await site.advance(minutes);
  expect(await site.storeCalls(`/v2/orders/${orderId}`)).toHaveLength(2);
  expect(await site.flags()).toEqual([]);
});
