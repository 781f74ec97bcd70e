import { expect, test } from 'vitest';
import { sharedSite } from '../support/site';
import { bodyOf, expectFieldError, expectProblem, goods, openList, pay } from '../support/steps';

const site = sharedSite();

async function addAll(...carts) {
  let cart;
  for (const add of carts) cart = bodyOf(await site.anonymous.post('/cart', { cart, add }));
  return cart;
}

test('10 + 10 + 5 euros toward one group gift is 25.00, in the cart, at the store and on the list', async () => {
  const list = await openList(site);
  const sofa = await list.add({ productId: goods.sofa, kind: 'group' });
  const cart = await addAll(
    ...[1000, 1000, 500].map((amountCents) => list.cart({ itemId: sofa.id, amountCents })),
  );
  expect(cart).toMatchObject({
    totalCents: 2500,
    lines: [{ quantity: 3, amountCents: 2500, priceCents: 833, totalCents: 2500 }],
  });
  expect(bodyOf(await site.anonymous.post('/cart', { cart }))).toEqual(cart);

  const orderId = await pay(site, bodyOf(await site.anonymous.post('/checkouts', { cart }), 201));
  expect((await site.control('get', '/orders')).items.find(({ id }) => id === orderId).paidCents).toBe(2500);
  expect((await list.item(sofa)).fundedCents).toBe(2500);
});

test('a product adds quantity; a gift card or a virtual product adds amounts', async () => {
  const list = await openList(site);
  const add = list.cart(
    {
      itemId: (await list.add({ productId: goods.pan50, quantity: 5 })).id,
      quantity: 2,
      amountCents: 1,
      priceCents: 1,
    },
    { itemId: (await list.add({ kind: 'giftCard' })).id, amountCents: 1250 },
    { itemId: (await list.add({ productId: goods.sailing })).id, amountCents: 2000 },
  );
  const cart = await addAll(add, add);
  expect(cart.lines.map(({ kind, quantity, totalCents }) => [kind, quantity, totalCents])).toEqual([
    ['product', 4, 20_000],
    ['giftCard', 1, 2500],
    ['virtual', 1, 4000],
  ]);
  expect(cart.totalCents).toBe(26_500);
});

test('another registry replaces the cart, and so does personal shopping', async () => {
  const [first, second] = [await openList(site), await openList(site)];
  const cartOf = async (list, productId) => list.cart({ itemId: (await list.add({ productId })).id });
  const carts = [await cartOf(first, goods.pan50), await cartOf(second, goods.teapot)];
  expect(await addAll(...carts)).toMatchObject({
    registryId: second.id,
    lines: [{ productId: goods.teapot }],
  });
  const personal = { registryId: null, lines: [{ productId: goods.giftBox }] };
  expect(await addAll(...carts, personal)).toMatchObject({
    registryId: null,
    lines: [{ productId: goods.giftBox }],
  });
});

test('amounts have limits, and more than is left says what is left', async () => {
  const list = await openList(site);
  const group = await list.add({ productId: goods.pan50, kind: 'group' });
  const card = await list.add({ kind: 'giftCard' });
  const add = (item, amountCents) =>
    site.anonymous.post('/cart', { add: list.cart({ itemId: item.id, amountCents }) });

  expectFieldError(await add(group, undefined), 'add.lines.0.amountCents', 'required');
  expectFieldError(await add(group, 499), 'add.lines.0.amountCents', 'too_small');
  expectFieldError(await add(group, 12.5), 'add.lines.0.amountCents', 'invalid');
  expectFieldError(await add(card, 499), 'add.lines.0.amountCents', 'too_small');
  expectFieldError(await add(card, 500_001), 'add.lines.0.amountCents', 'too_big');
  bodyOf(await add(card, 500_000), 200);

  await list.give(group, 4700);
  expectProblem(await add(group, 500), 409, 'not_enough_left', { itemId: group.id, remainingCents: 300 });
  expectFieldError(await add(group, 299), 'add.lines.0.amountCents', 'too_small');
  await list.give(group, 300);
  expect(await list.item(group)).toMatchObject({
    isDone: true,
    purchased: 1,
    roomCents: 0,
    presetsCents: [],
  });
});

test('a cart that has gone stale stays readable, and each line names its problem', async () => {
  const list = await openList(site);
  const items = [];
  for (const productId of [goods.pan50, goods.teapot, goods.soldOut, goods.giftBox])
    items.push(await list.add({ productId }));
  await list.buy([{ itemId: items[0].id }]);
  await list.owner.delete(`${list.path}/items/${items[1].id}`);
  const cart = bodyOf(
    await site.anonymous.post('/cart', { cart: list.cart(...items.map(({ id }) => ({ itemId: id }))) }),
  );
  expect(cart.lines.map(({ problem }) => problem)).toEqual([
    'not_enough_left',
    'item_not_found',
    'product_unavailable',
    null,
  ]);
});

test('personal shopping merges by variant, pays at the store, and refuses the products that only carry money', async () => {
  const robe = bodyOf(await site.anonymous.get(`/products/${goods.bathrobe}`));
  const [variant] = robe.variants;
  const personal = (line) => ({ registryId: null, lines: [line] });
  const cart = await addAll(
    personal({ productId: robe.id, variantId: variant.id }),
    personal({ productId: robe.id, options: variant.options }),
  );
  expect(cart).toMatchObject({
    totalCents: 2 * variant.priceCents,
    lines: [{ quantity: 2, variantId: variant.id }],
  });
  const checkout = bodyOf(await site.anonymous.post('/checkouts', { cart }), 201);
  await pay(site, checkout);
  expect(bodyOf(await site.anonymous.get(`/checkouts/${checkout.id}`)).status).toBe('paid');

  for (const productId of [goods.placeholder, goods.giftCard]) {
    const refused = await site.anonymous.post('/checkouts', { cart: personal({ productId }) });
    expectFieldError(refused, 'cart.lines.0.productId', 'wrong_kind');
  }
});

test('in a Group Activity gifts are group gifts, and equal shares meet the target to the cent', async () => {
  const list = await openList(site, { type: 'group-activity', guestCount: 3 });
  const toolbox = await list.add({ productId: goods.toolbox100 });
  const shares = [];
  for (let person = 0; person < 3; person++) {
    shares.push((await list.item(toolbox)).shareCents);
    await list.give(toolbox, shares.at(-1));
  }
  expect(shares).toEqual([3334, 3333, 3333]);
  expect(await list.item(toolbox)).toMatchObject({ kind: 'group', isDone: true, fundedCents: 10_000 });
});

test('a contribution keeps its amount while its gift is off the list', async () => {
  const list = await openList(site);
  const sofa = await list.add({ productId: goods.sofa, kind: 'group' });
  const price = async (cart) => bodyOf(await site.anonymous.post('/cart', { cart }));
  await list.owner.delete(`${list.path}/items/${sofa.id}`);
  const without = await price(list.cart({ itemId: sofa.id, amountCents: 1250 }));
  await list.add({ productId: goods.sofa, kind: 'group' });
  expect([without.totalCents, (await price(without)).totalCents]).toEqual([0, 1250]);
});
