import { expect, test } from 'vitest';
import { withReceiving } from '../support/receiving';
import { days, hours, minutes, startSite } from '../support/site';
import { bodyOf, expectProblem, goods, hire, openList, pay, setStatus } from '../support/steps';
import { cartAtStore } from '../support/store-carts';

const [incomplete, declined, awaitingPayment, paid] = [0, 6, 7, 11];

async function lapsedCart({ quantity = 1, statusId = undefined, env = {} } = {}) {
  const site = await startSite(env);
  const list = withReceiving(site, await openList(site));
  const pan = await list.add({ productId: goods.pan50, quantity });
  const lines = [{ itemId: pan.id }];
  const first = bodyOf(await list.checkout(lines), 201);
  const orderId = statusId === undefined ? null : await pay(site, first, { statusId });
  await site.advance(21 * minutes);
  return { site, list, pan, lines, first, orderId };
}

test.each([
  ['another guest', ({ list, lines }) => list.checkout(lines)],
  ['the owner', ({ list, pan }) => list.complete([{ itemId: pan.id, quantity: 1 }])],
  [
    'a customer at the till',
    async ({ site, list, lines }) =>
      (await hire(site, 'desk')).post(`/staff${list.path}/sales`, { lines, giverName: 'Θεία', receipt: '1' }),
  ],
])('a cart whose hold has lapsed is deleted before its gift goes to %s', async (_who, buy) => {
  const scene = await lapsedCart();
  bodyOf(await buy(scene), 201);
  expect(await cartAtStore(scene.site, scene.first)).toBeNull();
  expect(bodyOf(await scene.site.anonymous.get(`/checkouts/${scene.first.id}`)).status).toBe('lapsed');
});

test('a lapsed share of a group gift goes only when the next one needs its room', async () => {
  const site = await startSite();
  const list = await openList(site);
  const { id: itemId } = await list.add({ productId: goods.toolbox100, kind: 'group' });
  const first = bodyOf(await list.checkout([{ itemId, amountCents: 6000 }]), 201);
  await site.advance(21 * minutes);
  bodyOf(await list.checkout([{ itemId, amountCents: 4000 }]), 201);
  expect(await cartAtStore(site, first)).toEqual([1]);
  bodyOf(await list.checkout([{ itemId, amountCents: 500 }]), 201);
  expect(await cartAtStore(site, first)).toBeNull();
});

test('a lapsed cart stays while there is enough for both', async () => {
  const { site, list, lines, first } = await lapsedCart({ quantity: 2 });
  expect(bodyOf(await list.checkout(lines), 201).contestedItemIds).toEqual([]);
  expect(await cartAtStore(site, first)).toEqual([1]);
});

test('a lapsed cart that was paid unnoticed keeps its gift', async () => {
  const { site, list, lines, first } = await lapsedCart();
  await site.faults({ webhooks: 'drop' });
  await pay(site, first);
  expectProblem(await list.checkout(lines), 409, 'not_enough_left', { shortage: 'given' });
});

test('the gift is not sold while the store cannot delete the lapsed cart', async () => {
  const { site, list, pan, lines } = await lapsedCart();
  await site.faults({ rules: [{ method: 'DELETE', path: '/carts/', fault: '500', times: 3 }] });
  expectProblem(await list.checkout(lines), 503, 'store_unavailable');
  expect(await list.item(pan)).toMatchObject({ available: 1 });
});

test.each([incomplete, declined])(
  'a cart with an order in status %i is never deleted, and the next guest hears that someone is paying',
  async (statusId) => {
    const { site, list, pan, lines, first, orderId } = await lapsedCart({ statusId });
    expectProblem(await list.checkout(lines), 409, 'not_enough_left', { shortage: 'held' });
    await site.advance(2 * hours);
    expectProblem(await list.checkout(lines), 409, 'not_enough_left', { shortage: 'held' });
    expect(await cartAtStore(site, first)).toEqual([1]);
    await setStatus(site, orderId, paid);
    expect(await list.item(pan)).toMatchObject({ purchased: 1, held: 0 });
  },
);

test('a payment that has been quiet for a day frees its gift with a warning, and its cart is still not deleted', async () => {
  const { site, list, lines, first } = await lapsedCart({ statusId: incomplete });
  await site.advance(hours);
  await site.advance(days);
  expect(bodyOf(await list.checkout(lines), 201).contestedItemIds).toEqual([lines[0].itemId]);
  expect(await cartAtStore(site, first)).toEqual([1]);
});

test.each([incomplete, awaitingPayment])(
  'when the owner frees the gift of an order in status %i, the next guest is warned and both are honoured',
  async (statusId) => {
    const site = await startSite();
    const list = await openList(site);
    const pan = await list.add({ productId: goods.pan50 });
    const orderId = await list.buy([{ itemId: pan.id }], { statusId });
    const [hold] = bodyOf(await list.owner.get(`${list.path}/holds`)).items;
    bodyOf(await list.owner.delete(`${list.path}/holds/${hold.id}`), 204);
    const second = bodyOf(await list.checkout([{ itemId: pan.id }]), 201);
    expect(second.contestedItemIds).toEqual([pan.id]);
    await pay(site, second);
    await setStatus(site, orderId, paid);
    expect(await list.item(pan)).toMatchObject({ purchased: 2 });
  },
);

test('a guest is warned in the cart of a recent one that has the gift without a hold', async () => {
  const site = await startSite({ HELD_LINES_PER_ADDRESS: '1' });
  const list = await openList(site);
  const [teapot, pan] = [
    await list.add({ productId: goods.teapot }),
    await list.add({ productId: goods.pan50 }),
  ];
  const first = bodyOf(await list.checkout([{ itemId: teapot.id }, { itemId: pan.id }]), 201);
  expect(first.unheldItemIds).toEqual([pan.id]);
  const priced = bodyOf(await site.anonymous.post('/cart', { add: list.cart({ itemId: pan.id }) }));
  expect(priced.lines).toMatchObject([{ problem: null, isContested: true }]);
  bodyOf(await list.checkout([{ itemId: pan.id }]), 201);
  expect(await cartAtStore(site, first)).toEqual([1, 1]);
});

test('naming a paid checkout in `replaces` never opens a second one', async () => {
  const site = await startSite();
  const list = await openList(site);
  const lines = [{ itemId: (await list.add({ productId: goods.pan50, quantity: 2 })).id }];
  const first = bodyOf(await list.checkout(lines), 201);
  await pay(site, first);
  const again = await list.checkout(lines, site.anonymous, { replaces: first.id });
  expectProblem(again, 409, 'checkout_already_paid', { checkoutId: first.id });
});

test.each([
  ['give up', (_list, guest, { id }) => guest.delete(`/checkouts/${id}`)],
  ['start over', (list, guest, _first, lines) => list.checkout(lines, guest)],
])(
  'a guest cannot %s while their payment is under way, and after a decline the cart stands',
  async (_what, act) => {
    const site = await startSite();
    const [list, guest] = [await openList(site), site.browser()];
    const lines = [{ itemId: (await list.add({ productId: goods.pan50 })).id }];
    const first = bodyOf(await list.checkout(lines, guest), 201);
    await site.faults({ webhooks: 'drop' });
    const orderId = await pay(site, first, { statusId: incomplete });
    expectProblem(await act(list, guest, first, lines), 409, 'payment_under_way', { checkoutId: first.id });
    await setStatus(site, orderId, declined);
    bodyOf(await act(list, guest, first, lines));
    expect(await cartAtStore(site, first)).toEqual([1]);
  },
);

test("an owner's order of a group gift deletes lapsed shares, and a late one is told of as extra", async () => {
  const site = await startSite();
  const list = withReceiving(site, await openList(site));
  const { id: itemId } = await list.add({ productId: goods.toolbox100, kind: 'group' });
  const lapsed = bodyOf(await list.checkout([{ itemId, amountCents: 2000 }]), 201);
  await site.advance(21 * minutes);
  const live = bodyOf(await list.checkout([{ itemId, amountCents: 3000 }]), 201);
  await pay(site, bodyOf(await list.complete([{ itemId, quantity: 1 }]), 201));
  expect(await cartAtStore(site, lapsed)).toBeNull();
  await pay(site, live);
  expect(bodyOf(await site.anonymous.get(`/checkouts/${live.id}`)).hasSurplus).toBe(true);
});
