import { expect, test } from 'vitest';
import { holdingList } from '../support/receiving';
import { days, startSite } from '../support/site';
import { bodyOf, expectProblem, goods, pay, refund } from '../support/steps';
import { cartAtStore } from '../support/store-carts';

const discount = {
  COMPLETION_DISCOUNT_PERCENT: '10',
  COMPLETION_DISCOUNT_MIN_RECEIVED: '100',
  COMPLETION_DISCOUNT_MAX_VALUE: '120',
};

async function listWithGifts(site, owner = undefined) {
  const list = await holdingList(site, { eventDate: '2027-03-02' }, owner);
  const pan = await list.add({ productId: goods.pan50, quantity: 4 });
  const gift = await list.bought(pan, 2);
  const offer = async () => bodyOf(await list.owner.get(`${list.path}/completion-offer`));
  return { list, pan, gift, offer };
}

test('a funded group gift says so, and its owner orders it with the card; the order is no gift', async () => {
  const site = await startSite();
  const list = await holdingList(site);
  const cabinet = await list.add({ productId: goods.cabinet150, kind: 'group' });
  await list.give(cabinet, 5000);
  await list.give(cabinet, 10_000);
  const { code } = bodyOf(await list.collect(cabinet));
  await list.close();
  const mailed = await list.mail();
  expect(mailed.filter(({ subject }) => subject.includes('fully funded'))).toHaveLength(1);

  const order = bodyOf(await list.complete([{ itemId: cabinet.id, quantity: 1 }]), 201);
  expect(order).toMatchObject({ totalCents: 15_000, cards: [{ code }] });
  const ownOrders = async () => bodyOf(await list.owner.get(`${list.path}/completions`)).items;
  expect(await ownOrders()).toEqual([]);
  const orderId = await pay(site, order);
  expect(await ownOrders()).toMatchObject([
    { orderId, status: 'paid', totalCents: 15_000, lines: [{ name: cabinet.name, quantity: 1 }] },
  ]);
  expect((await site.doro.ctx.store.order(orderId)).lines).toMatchObject([
    { productId: goods.cabinet150, shipTo: { zip: '54624' } },
  ]);
  expect(await site.certificates()).toMatchObject([{ balanceCents: 0 }]);
  expect([(await list.gifts()).length, (await list.receiving()).units.direct, await list.mail()]).toEqual([
    2,
    0,
    mailed,
  ]);
  expectProblem(await list.complete([{ itemId: cabinet.id, quantity: 1 }]), 409, 'not_enough_left');
  expectProblem(await list.exchange({ id: `${orderId}-1` }), 404, 'gift_not_found');
});

test('the discount comes once, after the event, on what was listed before it, up to the set value', async () => {
  const site = await startSite(discount);
  const { list, pan, offer } = await listWithGifts(site);
  const pans = (quantity, rest = {}) => list.complete([{ itemId: pan.id, quantity }], rest);
  expect([(await offer()).discount.obstacle, bodyOf(await pans(1)).discountCents]).toEqual([
    'beforeEvent',
    0,
  ]);
  bodyOf(await list.owner.patch(`${list.path}/items/${pan.id}`, { quantity: 5 }));
  await site.advance(2 * days);
  bodyOf(await list.owner.patch(`${list.path}/items/${pan.id}`, { quantity: 9 }));
  const late = await list.add({ productId: goods.teapot });
  expect((await offer()).items).toMatchObject([
    { available: 7, discountedQuantity: 3 },
    { discountedQuantity: 0 },
  ]);
  expect(bodyOf(await list.complete([{ itemId: late.id, quantity: 1 }])).discountCents).toBe(0);
  expect(bodyOf(await pans(1, { useDiscount: false })).discountCents).toBe(0);
  expect(bodyOf(await pans(7)).discountCents).toBe(1200);

  const order = bodyOf(await pans(2));
  const orderId = await pay(site, order);
  expect((await site.control('get', '/orders')).items.find(({ id }) => id === orderId).lines).toMatchObject([
    { paidCents: 9000 },
  ]);
  expect((await site.control('get', '/coupons')).items).toMatchObject([{ amountCents: 1000, uses: 1 }]);
  expect([
    (await list.item(pan)).purchased,
    (await offer()).discount.obstacle,
    bodyOf(await pans(1)).discountCents,
  ]).toEqual([4, 'used', 0]);

  const second = await listWithGifts(site, list.owner);
  expect((await second.offer()).discount.obstacle).toBe('usedThisYear');
});

test('a store that will not read coupons takes the order at full price, and the discount is kept', async () => {
  const site = await startSite(discount);
  const { list, pan } = await listWithGifts(site);
  await site.advance(2 * days);
  const order = async () => bodyOf(await list.complete([{ itemId: pan.id, quantity: 1 }]));
  await site.faults({ rules: [{ path: 'coupons', fault: '403' }] });
  expect(await order()).toMatchObject({ discountCents: 0, discountRefused: true });
  expect(await order()).toMatchObject({ discountCents: 500, discountRefused: false });
});

test('a list that has received too little after refunds gets no discount', async () => {
  const site = await startSite(discount);
  const { gift, offer } = await listWithGifts(site);
  await site.advance(2 * days);
  expect((await offer()).discount.obstacle).toBeNull();
  await refund(site, gift.orderId, { amountCents: 1 });
  expect((await offer()).discount.obstacle).toBe('tooLittleReceived');
});

test('a second try replaces the first, unless that was paid', async () => {
  const site = await startSite();
  const { list, pan, gift } = await listWithGifts(site);
  bodyOf(await list.exchange(gift));
  const { code } = bodyOf(await list.collectAll());
  const lines = [{ itemId: pan.id, quantity: 2 }];
  const first = bodyOf(await list.complete(lines));
  expectProblem(await list.checkout([{ itemId: pan.id }]), 409, 'not_enough_left');
  const { store } = site.doro.ctx;
  const { store_cart_id } = await site.db
    .selectFrom('checkouts')
    .selectAll()
    .where('id', '=', first.id)
    .executeTakeFirst();
  await site.faults({ webhooks: 'drop' });
  const second = bodyOf(await list.complete(lines));
  expect([await store.cartLinks(store_cart_id), second.cards]).toEqual([
    null,
    [{ code, remainingCents: 5000 }],
  ]);
  await pay(site, second);
  expectProblem(await list.complete(lines), 409, 'checkout_already_paid');
});

async function fundedCabinet() {
  const site = await startSite();
  const list = await holdingList(site);
  const cabinet = await list.add({ productId: goods.cabinet150, kind: 'group' });
  await list.give(cabinet, 15_000);
  const order = (rest) => list.complete([{ itemId: cabinet.id, quantity: 1 }], rest);
  const collect = 'ordered';
  const paidByCard = async (opened) => {
    const orderId = await pay(site, bodyOf(opened, 201));
    return (await site.control('get', '/orders')).items.find(({ id }) => id === orderId).certificateCents;
  };
  return { site, list, cabinet, order, collect, paidByCard };
}

test('no checkout opens while a collected card is not issued, and the next opens with it', async () => {
  const { site, list, cabinet, order, paidByCard } = await fundedCabinet();
  await site.faults({ rules: [{ method: 'POST', path: 'gift_certificates', fault: '500', times: 2 }] });
  expect(bodyOf(await list.collect(cabinet)).code).toBeNull();
  expectProblem(await order(), 409, 'card_not_issued');
  expect(await paidByCard(await order())).toBe(15_000);
});

test('money is collected only once the store has made the cart, and only once', async () => {
  const { site, list, order, collect, paidByCard } = await fundedCabinet();
  await site.faults({ rules: [{ method: 'POST', path: '/carts', fault: '500' }] });
  expectProblem(await order({ collect }), 503, 'store_unavailable');
  expect((await list.money()).statement.collectedCents).toBe(0);

  const applying = { path: 'graphql', body: 'applyCheckoutGiftCertificate', times: 3 };
  await site.faults({ rules: [{ ...applying, fault: '500' }] });
  expectProblem(await order({ collect }), 503, 'store_unavailable');
  await site.faults({ rules: [{ ...applying, fault: 'graphql-error' }] });
  expectProblem(await order({ expectedCardsCents: 15_000 }), 409, 'card_refused');
  expect(await site.db.selectFrom('checkouts').select('id').where('state', '=', 'open').execute()).toEqual(
    [],
  );

  await site.faults({ rules: [] });
  expect(await paidByCard(await order({ collect, expectedCardsCents: 15_000 }))).toBe(15_000);
  expect(await site.certificates()).toHaveLength(1);
});

test('a refused order collects nothing', async () => {
  const { site, list, cabinet, order, collect } = await fundedCabinet();
  const twice = await list.complete([{ itemId: cabinet.id, quantity: 2 }], { collect });
  expectProblem(twice, 409, 'not_enough_left');
  await refund(site, (await list.gifts())[0].orderId, { amountCents: 1000 });
  expectProblem(await order({ collect, expectedCardsCents: 15_000 }), 409, 'amount_changed', {
    remainingCents: 14_000,
  });
  await site.control('patch', `/products/${goods.cabinet150}`, { inStock: false });
  expectProblem(await order({ collect }), 409, 'product_unavailable');
  expect([(await list.money()).statement.collectedCents, await site.certificates()]).toEqual([0, []]);
});

test.each([
  ['ordered', 15_000],
  ['all', 17_000],
])('an order that collects %s is repeated without a second card or cart', async (collect, shownCents) => {
  const { site, list, order, paidByCard } = await fundedCabinet();
  const card = await list.add({ kind: 'giftCard' });
  await list.give(card, 2000);
  const send = () => order({ collect, expectedCardsCents: shownCents });
  const first = bodyOf(await send(), 201);
  await list.give(card, 3000);
  const second = await send();
  expect(await site.certificates()).toMatchObject([{ amountCents: shownCents }]);
  expect(await cartAtStore(site, first)).toBeNull();
  expect(await paidByCard(second)).toBe(15_000);
});

test('a card that was spent since it was shown stops the checkout, and an owner may go without cards', async () => {
  const { site, list, cabinet, order, paidByCard } = await fundedCabinet();
  const { code } = bodyOf(await list.collect(cabinet));
  await site.control('post', '/orders', {
    lines: [{ productId: goods.pan50, quantity: 1 }],
    giftCertificate: code,
  });
  expectProblem(await order({ expectedCardsCents: 15_000 }), 409, 'amount_changed', {
    remainingCents: 10_000,
  });
  expect(await paidByCard(await order({ useCards: false }))).toBe(0);
});

test('every card that the order needs is applied, however many there are', async () => {
  const { list, cabinet, order, paidByCard } = await fundedCabinet();
  for (let count = 0; count < 10; count++)
    bodyOf(await list.owner.post(`${list.path}/items/${cabinet.id}/collect`, { amountCents: 1500 }));
  expect(await paidByCard(await order())).toBe(15_000);
});

test.each([false, true])(
  'the discount is what was shown, and its coupon expires; net prices: %s',
  async (netPrices) => {
    const site = await startSite(discount);
    await site.control('put', '/settings', { netPrices });
    const { list, pan } = await listWithGifts(site);
    await site.advance(3 * days);
    const order = bodyOf(await list.complete([{ itemId: pan.id, quantity: 2 }]), 201);
    expect(order).toMatchObject({ totalCents: 10_000, discountCents: 1000 });

    const [{ code }] = (await site.control('get', '/coupons')).items;
    const payWithCoupon = async () => {
      const { store } = site.doro.ctx;
      const line = { kind: 'product', productId: goods.pan50, variantId: null, options: [], quantity: 2 };
      const cart = await store.createCart('en', [line]);
      await store.applyCoupon(cart.id, code);
      return (await store.order(await pay(site, cart))).totalCents;
    };
    await site.advance(4 * days);
    expect(await payWithCoupon()).toBe(10_000);
    const again = bodyOf(await list.complete([{ itemId: pan.id, quantity: 2 }]), 201);
    expect((await site.doro.ctx.store.order(await pay(site, again))).totalCents).toBe(9000);
  },
);
