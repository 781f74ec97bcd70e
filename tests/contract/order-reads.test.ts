import { expect, test } from 'vitest';
import { holdingList } from '../support/receiving';
import { minutes, startSite } from '../support/site';
import { bodyOf, goods, pay, plainProducts, refund, setStatus } from '../support/steps';

async function setUp() {
  const site = await startSite();
  const list = await holdingList(site);
  const pan = await list.add({ productId: goods.pan50, quantity: 99 });
  const card = await list.add({ kind: 'giftCard' });
  await list.buy([{ itemId: pan.id }]);
  await site.control('delete', '/requests');
  return { site, list, pan, card, onePan: [{ itemId: pan.id }] };
}

const callsOfAPoll = 2;

test.each(['normal', 'double', 'reorder', 'drop'])(
  'with webhooks set to %s, a gift costs six calls up to the poll, and later polls read nothing again',
  async (webhooks) => {
    const { site, list, pan, onePan } = await setUp();
    await site.faults({ webhooks });
    await list.buy(onePan);
    await site.advance(minutes);
    expect([(await list.item(pan)).purchased, await site.restCalls()]).toEqual([2, 6]);
    for (let poll = 0; poll < 3; poll++) await site.advance(minutes);
    expect(await site.restCalls()).toBe(6 + 3 * callsOfAPoll);
  },
);

test('orders that are asked for together are read in one call, and one that is not listed by itself', async () => {
  const { site, list, onePan } = await setUp();
  const ids = [];
  while (ids.length < 5) ids.push(await list.buy(onePan));
  await site.control('delete', '/requests');
  const { store } = site.doro.ctx;
  const together = await Promise.all([...ids, ids[4] + 1].map((id) => store.order(id)));
  expect(await site.restCalls()).toBe(2);
  for (const [index, id] of ids.entries()) expect(together[index]).toEqual(await store.order(id));
  expect(together.at(-1)).toBeNull();
});

test("the shop's other orders cost only the poll, which finds stray money among them", async () => {
  const { site } = await setUp();
  const order = async (productId) =>
    (await site.control('post', '/orders', { lines: [{ productId, quantity: 1 }] })).orderId;
  for (let count = 0; count < 10; count++) await setStatus(site, await order(goods.teapot), 2);
  await refund(site, await order(goods.teapot));
  await site.advance(minutes);
  expect(await site.restCalls()).toBe(callsOfAPoll);

  await order(goods.giftCard);
  await site.advance(minutes);
  expect(await site.flags()).toEqual(['unmatched-line']);
});

test('a second change within the same second is found without its webhook', async () => {
  const { site, list, pan, onePan } = await setUp();
  const orderId = await list.buy(onePan);
  await site.faults({ webhooks: 'drop' });
  await setStatus(site, orderId, 5);
  expect((await list.item(pan)).purchased).toBe(2);
  await site.advance(minutes);
  expect((await list.item(pan)).purchased).toBe(1);
});

test.each([
  ['after the order was read', 'normal'],
  ['before the order was read', 'drop'],
])('a refund that shows on neither a line nor the status is found, %s', async (_when, webhooks) => {
  const { site, list, card } = await setUp();
  await site.faults({ webhooks });
  const orderId = await list.give(card, 5000);
  await site.faults({ webhooks: 'drop' });
  for (const fundedCents of [4300, 3600]) {
    await refund(site, orderId, { amountCents: 700 });
    await setStatus(site, orderId, 10);
    await site.advance(minutes);
    expect((await list.item(card)).fundedCents).toBe(fundedCents);
  }
  // No later read forgets it, even without the notice.
  await site.db.deleteFrom('refund_notices').execute();
  await site.faults({ webhooks: 'normal' });
  await setStatus(site, orderId, 2);
  expect((await list.item(card)).fundedCents).toBe(3600);
});

test('a refund is found by its webhook alone, when the status has moved on before the first read', async () => {
  const { site, list, card } = await setUp();
  const { checkoutUrl } = bodyOf(await list.checkout([{ itemId: card.id, amountCents: 5000 }]), 201);
  const { orderId } = await site.control('post', '/pay', { checkoutUrl });
  await site.control('post', '/refund', { orderId, amountCents: 700 });
  await setStatus(site, orderId, 10);
  expect((await list.item(card)).fundedCents).toBe(4300);
});

test.each([
  [true, 0],
  [false, 3],
])('an order of 120 lines is credited whole when embedsAllLines is %s', async (embedsAllLines, pages) => {
  const { site, list } = await setUp();
  await site.control('put', '/settings', { embedsAllLines });
  const products = (await plainProducts(site, 121)).filter(({ id }) => id !== goods.pan50).slice(0, 120);
  const lines = [];
  for (const { id } of products) lines.push({ itemId: (await list.add({ productId: id })).id });
  const orderId = await list.buy(lines);
  await site.advance(minutes);
  expect((await list.items()).filter(({ purchased }) => purchased === 1)).toHaveLength(121);
  expect(await site.storeCalls(`/orders/${orderId}/products`)).toHaveLength(pages);

  await site.faults({ webhooks: 'drop' });
  await refund(site, orderId, { lines: [{ productId: products.at(-1).id }] });
  await site.advance(minutes);
  expect((await list.item({ id: lines.at(-1).itemId })).purchased).toBe(0);
});

test('a gift that the guest collects from a shop is with the guest', async () => {
  const { site, list, pan } = await setUp();
  expect(await list.placesOf(await list.bought(pan, 1, { pickup: true }))).toEqual({ elsewhere: 1 });
  expect(await site.flags()).toEqual([]);
});

test('when registering at the checkout clears our address, the owner, the guest and the shop are told', async () => {
  const { site, list, pan } = await setUp();
  const notKept = (mails) => mails.filter(({ text }) => text.includes('The shop is not keeping'));
  expect(notKept(await list.mail())).toEqual([]);
  expect(await list.placesOf(await list.bought(pan, 1, { account: 'registers' }))).toEqual({ elsewhere: 1 });
  expect(notKept(await list.mail())).toHaveLength(1);
  expect(notKept(await site.mailTo('guest@example.com'))).toHaveLength(1);
  expect(await site.flags()).toEqual(['gift-sent-to-guest']);
});

test('an order whose cart was merged into another is known by its label, and is its own checkout', async () => {
  const { site, list, pan, card, onePan } = await setUp();
  const checkOut = async (lines, giverName) =>
    bodyOf(await list.checkout(lines, site.anonymous, { giverName }), 201);
  const unpaid = await checkOut(onePan, 'Νίκος');
  const merged = [
    await checkOut(onePan, 'Ελένη'),
    await checkOut([{ itemId: card.id, amountCents: 900 }], 'Άννα'),
  ];
  for (const checkout of merged) await pay(site, checkout, { account: 'mergesCart' });
  for (let poll = 0; poll < 2; poll++) await site.advance(minutes);

  const statusOf = async ({ id }) => bodyOf(await site.anonymous.get(`/checkouts/${id}`)).status;
  expect(await Promise.all([unpaid, ...merged].map(statusOf))).toEqual(['open', 'paid', 'paid']);
  expect((await list.gifts()).map(({ giverName }) => giverName).sort()).toEqual([
    'Demo Guest',
    'Άννα',
    'Ελένη',
  ]);
  expect(await list.item(pan)).toMatchObject({ purchased: 2, held: 1 });
  expect([(await list.item(card)).fundedCents, await site.flags()]).toEqual([900, []]);
});

test.each(['refresh', 'resume', 'start again'])(
  'a guest whose merged cart is paid, and who comes back to %s before the poll, cannot pay twice',
  async (action) => {
    const { site, list, onePan } = await setUp();
    const guest = site.browser();
    const checkout = bodyOf(await list.checkout(onePan, guest, { giverName: 'Ελένη' }), 201);
    await pay(site, checkout, { account: 'mergesCart' });
    const answer = await (action === 'start again'
      ? list.checkout(onePan, guest)
      : guest.post(`/checkouts/${checkout.id}/${action}`));
    expect(answer.body.checkoutUrl).toBeUndefined();
    expect(bodyOf(await guest.get(`/checkouts/${checkout.id}`))).toMatchObject({
      status: 'paid',
      giverName: 'Ελένη',
    });
  },
);
