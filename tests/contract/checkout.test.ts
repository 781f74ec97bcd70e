import { expect, test } from 'vitest';
import { minutes, startSite } from '../support/site';
import {
  bodyOf,
  expectFieldError,
  expectProblem,
  goods,
  homeAddress,
  openList,
  pay,
  plainProducts,
} from '../support/steps';

async function listWithPan(fields = {}) {
  const site = await startSite();
  const list = await openList(site, fields);
  const pan = await list.add({ productId: goods.pan50 });
  return { site, list, pan, lines: [{ itemId: pan.id }] };
}

const lastBody = async (site, part) =>
  (await site.storeCalls(part)).findLast(({ method }) => method === 'POST')?.body;
const openLink = async (url) => (await fetch(url, { redirect: 'manual' })).status;

test('of 50 guests checking out the last unit at once, one succeeds', async () => {
  const { list, pan, lines } = await listWithPan();
  const responses = await Promise.all(Array.from({ length: 50 }, () => list.checkout(lines)));
  const refused = responses.filter(({ status }) => status !== 201);
  expect(refused).toHaveLength(49);
  for (const response of refused)
    expectProblem(response, 409, 'not_enough_left', { itemId: pan.id, remaining: 0 });
  expect(await list.item(pan)).toMatchObject({ held: 1, available: 0, purchased: 0 });
});

test('guests racing for a group gift never hold more than its target', async () => {
  const { list } = await listWithPan();
  const group = await list.add({ productId: goods.toolbox100, kind: 'group' });
  const responses = await Promise.all(
    Array.from({ length: 20 }, () => list.checkout([{ itemId: group.id, amountCents: 3000 }])),
  );
  expect(responses.filter(({ status }) => status === 201)).toHaveLength(3);
  expect(await list.item(group)).toMatchObject({ heldCents: 9000, roomCents: 1000, fundedCents: 0 });
});

test("the store's cart has the channel of the language, no customer, and each contribution as one exact line", async () => {
  const { site, list, pan } = await listWithPan();
  const sofa = await list.add({ productId: goods.sofa, kind: 'group' });
  const card = await list.add({ kind: 'giftCard' });
  const cart = list.cart(
    { itemId: pan.id },
    { itemId: sofa.id, amountCents: 1999, quantity: 3 },
    { itemId: card.id, amountCents: 1234 },
  );
  bodyOf(await list.owner.post('/checkouts?lang=el', { cart }), 201);

  const greekName = bodyOf(await site.anonymous.get(`/products/${goods.sofa}?lang=el`)).name;
  const [{ body: sent }] = await site.storeCalls('/carts');
  const label = `(Λίστα δώρων ${list.listNumber})`;
  expect(sent).toMatchObject({ customer_id: 0, channel_id: 2, locale: 'el' });
  expect(sent.line_items).toEqual([
    { product_id: goods.pan50, variant_id: pan.variantId, quantity: 1 },
    {
      product_id: goods.placeholder,
      quantity: 1,
      list_price: 19.99,
      name: `${greekName} ${label}`,
      option_selections: [
        { option_id: 22072, option_value: String(goods.sofa) },
        { option_id: 22073, option_value: String(sofa.variantId) },
      ],
    },
    {
      product_id: goods.giftCard,
      variant_id: card.variantId,
      quantity: 1,
      list_price: 12.34,
      name: `Δωροκάρτα ${label}`,
    },
  ]);
  expect(await lastBody(site, '/consignments')).toMatchObject([{ line_items: [{ quantity: 1 }] }]);
});

test('a cart goes whole to the shop, whatever addresses its list has', async () => {
  const { site, list, pan } = await listWithPan({
    delivery: 'address',
    giftsAddress: { ...homeAddress, address: 'Οδός Δώρων 1' },
    equipmentAddress: { ...homeAddress, address: 'Οδός Επίπλων 2' },
  });
  const guest = site.browser();
  const lines = [{ itemId: pan.id }, { itemId: (await list.add({ productId: goods.sofa })).id }];
  bodyOf(await list.checkout(lines, guest));
  const consignments = await lastBody(site, '/consignments');
  expect(consignments.map(({ address, line_items }) => [address.address1, line_items.length])).toEqual([
    ['Οδός Δοκιμής 1', 2],
  ]);
  expect(JSON.stringify(consignments)).not.toContain(list.owner.email);

  await list.owner.patch(list.path, { delivery: 'hold' });
  bodyOf(await list.checkout(lines, guest));
  expect(await lastBody(site, '/consignments')).toMatchObject([
    { address: { address1: 'Οδός Δοκιμής 1', company: expect.stringContaining(String(list.listNumber)) } },
  ]);
});

test('checkout reads fresh prices and stock, not the cache', async () => {
  const { site, list, lines } = await listWithPan();
  const guest = site.browser();
  await list.items();
  await site.control('patch', `/products/${goods.pan50}`, { priceCents: 6100 });
  expect(bodyOf(await list.checkout(lines, guest)).totalCents).toBe(6100);
  await site.control('patch', `/products/${goods.pan50}`, { inStock: false });
  expectProblem(await list.checkout(lines, guest), 409, 'product_unavailable');
  expectFieldError(await list.checkout([]), 'cart.lines', 'required');
});

test('an unpaid hold lapses after 20 minutes for owner and guests alike, and its cart goes half an hour later', async () => {
  const { site, list, pan, lines } = await listWithPan();
  const checkout = bodyOf(await list.checkout(lines));
  await site.advance(20 * minutes - 1);
  expect(await list.item(pan, site.anonymous)).toMatchObject({ available: 0 });
  await site.advance(1);
  for (const reader of [list.owner, site.anonymous]) {
    expect(await list.item(pan, reader)).toMatchObject({ available: 1, held: 0, purchased: 0 });
  }

  const deletions = async () =>
    (await site.storeCalls('/carts/')).filter(({ method }) => method === 'DELETE');
  await site.advance(30 * minutes - 1);
  expect(await deletions()).toHaveLength(0);
  await site.advance(1);
  expect(await deletions()).toHaveLength(1);
  expect(bodyOf(await site.anonymous.get(`/checkouts/${checkout.id}`))).toMatchObject({
    status: 'lapsed',
    cart: { lines },
  });
  expectProblem(await site.anonymous.post(`/checkouts/${checkout.id}/resume`), 409, 'checkout_gone');
});

test('of 20 checkouts by one visitor only the last holds anything, with cookies or with `replaces`', async () => {
  const { site, list, pan, lines } = await listWithPan();
  await list.owner.patch(`${list.path}/items/${pan.id}`, { quantity: 30 });
  const guest = site.browser();
  let replaces;
  for (let turn = 0; turn < 20; turn++) {
    bodyOf(await list.checkout(lines, guest), 201);
    replaces = bodyOf(await list.checkout(lines, site.anonymous, { replaces }), 201).id;
  }
  expect((await list.item(pan)).held).toBe(2);
  expect((await list.item(pan, guest)).held).toBe(1);
});

test('a refused checkout leaves the earlier hold standing', async () => {
  const { site, list, pan, lines } = await listWithPan();
  const guest = site.browser();
  await list.checkout(lines, guest);
  expectProblem(await list.checkout([{ itemId: pan.id, quantity: 2 }], guest), 409, 'not_enough_left', {
    remaining: 1,
  });
  expect((await list.item(pan)).held).toBe(1);
});

test('the same Idempotency-Key gives the same checkout with fresh links, also at the same moment', async () => {
  const { site, list, pan, lines } = await listWithPan();
  const send = (cart) => site.anonymous.post('/checkouts', { cart }, { 'idempotency-key': 'one-click' });
  const checkouts = (await Promise.all([1, 2, 3].map(() => send(list.cart(...lines))))).map((response) =>
    bodyOf(response, 201),
  );
  expect(new Set(checkouts.map(({ id }) => id)).size).toBe(1);
  expect(new Set(checkouts.map(({ checkoutUrl }) => checkoutUrl)).size).toBe(3);
  expectProblem(await send(list.cart({ itemId: pan.id, quantity: 2 })), 422, 'idempotency_key_reused');
  expect(JSON.stringify(await site.db.selectFrom('checkouts').selectAll().execute())).not.toContain('http');
});

test('checkout, Back, checkout again works, although a link works once', async () => {
  const { site, list, pan, lines } = await listWithPan();
  const first = bodyOf(await list.checkout(lines));
  expect(Math.floor((await openLink(first.checkoutUrl)) / 100)).toBe(3);
  expect(await openLink(first.checkoutUrl)).toBeGreaterThanOrEqual(400);

  await site.advance(30 * minutes);
  const again = bodyOf(await site.anonymous.post(`/checkouts/${first.id}/resume`));
  expect((await list.item(pan)).held).toBe(1);
  expect(Math.floor((await openLink(again.checkoutUrl)) / 100)).toBe(3);
  await pay(site, again);
  expect(await list.item(pan)).toMatchObject({ purchased: 1, held: 0 });
  expectProblem(await site.anonymous.post(`/checkouts/${first.id}/resume`), 409, 'checkout_gone');
});

test('a lapsed checkout cannot be resumed once someone else holds the gift', async () => {
  const { site, list, lines } = await listWithPan();
  const { id } = bodyOf(await list.checkout(lines));
  await site.advance(21 * minutes);
  bodyOf(await list.checkout(lines));
  expectProblem(await site.anonymous.post(`/checkouts/${id}/resume`), 409, 'checkout_gone');
});

test('a cart of 51 lines checks out; when the store fails instead, nothing stays held', async () => {
  const site = await startSite();
  const list = await openList(site, { delivery: 'hold' });
  const lines = [];
  for (const { id } of await plainProducts(site, 51))
    lines.push({ itemId: (await list.add({ productId: id })).id });
  const checkout = () =>
    site.anonymous.post('/checkouts', { cart: list.cart(...lines) }, { 'idempotency-key': 'big' });

  for (const [path, fault] of [
    ['/carts', '500'],
    ['/carts', 'lost-reply'],
    ['/consignments', '500'],
  ]) {
    await site.faults({ rules: [{ method: 'POST', path, fault }] });
    expectProblem(await checkout(), 503, 'store_unavailable');
    expect((await list.items()).filter(({ held }) => held > 0)).toEqual([]);
  }
  await site.faults({ rules: [{ method: 'POST', path: '/carts', fault: '429' }] });
  await pay(site, bodyOf(await checkout(), 201));
  expect((await list.statistics()).purchased.total).toBe(51);
});

test('a target follows the price until a checkout freezes it; the owner may adopt a new one, never below what is given', async () => {
  const { site, list } = await listWithPan();
  const group = await list.add({ productId: goods.toolbox100, kind: 'group' });
  const reprice = async (priceCents) => {
    await site.control('patch', `/products/${goods.toolbox100}`, { priceCents });
    await site.advance(minutes);
  };
  const change = (changes) => list.owner.patch(`${list.path}/items/${group.id}`, changes);

  await reprice(12_000);
  await list.give(group, 6000);
  await reprice(15_000);
  expect(await list.item(group)).toMatchObject({ targetCents: 12_000, liveTargetCents: 15_000 });
  expect(await list.item(group, site.anonymous)).not.toHaveProperty('liveTargetCents');
  expect(bodyOf(await change({ adoptPrice: true })).targetCents).toBe(15_000);

  await list.checkout([{ itemId: group.id, amountCents: 1000 }]);
  await reprice(5000);
  expect(bodyOf(await change({ adoptPrice: true })).targetCents).toBe(7000);
  expect(bodyOf(await change({ quantity: 2 })).targetCents).toBe(10_000);
  expectFieldError(await change({ quantity: 1 }), 'quantity', 'below_funded');
});

test('a checkout that never reached the store freezes no target', async () => {
  const { site, list } = await listWithPan();
  const group = await list.add({ productId: goods.toolbox100, kind: 'group' });
  await site.faults({ rules: [{ method: 'POST', path: '/carts', fault: '500' }] });
  expectProblem(await list.checkout([{ itemId: group.id, amountCents: 1000 }]), 503, 'store_unavailable');
  await site.control('patch', `/products/${goods.toolbox100}`, { priceCents: 9000 });
  await site.advance(minutes);
  expect((await list.item(group)).targetCents).toBe(9000);
});

test('a live checkout is not resumed for a gift that has left the list', async () => {
  const { site, list, pan, lines } = await listWithPan();
  const { id } = bodyOf(await list.checkout(lines));
  await list.owner.delete(`${list.path}/items/${pan.id}`);
  expectProblem(await site.anonymous.post(`/checkouts/${id}/resume`), 404, 'item_not_found');
});
