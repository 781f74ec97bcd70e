import { expect, test } from 'vitest';
import { minutes, sharedSite, startSite } from '../support/site';
import {
  bodyOf,
  expectFieldError,
  expectProblem,
  goods,
  homeAddress,
  openList,
  plainProducts,
} from '../support/steps';

const site = sharedSite();
const details = async (id) => bodyOf(await site.anonymous.get(`/products/${id}`));
const choose = (product, ...labels) =>
  product.options.flatMap(({ id, values }) =>
    values
      .filter(({ label }) => labels.includes(label))
      .map((value) => ({ optionId: id, valueId: value.id })),
  );

test("an item carries the store's name, picture and price, and its options in the reader's language", async () => {
  const list = await openList(site);
  const robe = await details(goods.bathrobe);
  const item = await list.add({ productId: robe.id, options: choose(robe, 'Red', 'M'), quantity: 2 });
  expect(item).toMatchObject({
    kind: 'product',
    name: robe.name,
    brandName: robe.brandName,
    primaryImage: robe.primaryImage,
    type: 'Physical',
    quantity: 2,
    purchased: 0,
    isDone: false,
    hide: false,
    isGroupGifting: false,
  });
  expect(robe.variants.find(({ id }) => id === item.variantId)).toMatchObject({
    sku: item.sku,
    priceCents: item.priceCents,
  });
  const [greek] = bodyOf(await site.anonymous.get(`${list.path}/items?lang=el`)).items;
  expect(greek.selectedOptions.map(({ label }) => label)).toEqual(['Κόκκινο', 'M']);
});

test('the same product again adds to its row; another variant or kind is another row', async () => {
  const list = await openList(site);
  const robe = await details(goods.bathrobe);
  const first = await list.add({ productId: robe.id, options: choose(robe, 'Red', 'M') });
  await list.add({ productId: robe.id, variantId: first.variantId });
  await list.add({ productId: robe.id, options: choose(robe, 'Blue', 'L') });
  for (const kind of ['group', 'group'])
    await list.add({ productId: robe.id, variantId: first.variantId, kind });
  for (const amountCents of [3000, 4000]) await list.add({ kind: 'giftCard', amountCents });
  expect((await list.items()).map(({ kind, quantity }) => `${kind} ${quantity}`)).toEqual([
    'product 2',
    'product 1',
    'group 2',
    'giftCard 1',
  ]);
});

test('red/M and blue/L are listed and blue/L is bought: only that row moves, to the end', async () => {
  const list = await openList(site);
  const robe = await details(goods.bathrobe);
  const blue = await list.add({ productId: robe.id, options: choose(robe, 'Blue', 'L') });
  const red = await list.add({ productId: robe.id, options: choose(robe, 'Red', 'M') });
  await list.buy([{ itemId: blue.id }]);
  expect(await list.items()).toMatchObject([
    { id: red.id, purchased: 0, isDone: false },
    { id: blue.id, purchased: 1, isDone: true },
  ]);
});

test('a sixth required option is needed, and reaches the store; two engravings are two rows', async () => {
  const list = await openList(site);
  const sofa = await details(goods.sixOptionSofa);
  const options = sofa.options.map(({ id, values }) => ({ optionId: id, valueId: values[0].id }));
  const five = await list.owner.post(`${list.path}/items`, {
    productId: sofa.id,
    options: options.slice(0, 5),
  });
  expectFieldError(five, 'options', 'options_required');

  const optionId = (await details(goods.engravedRing)).options[0].id;
  const engraved = (text) => list.add({ productId: goods.engravedRing, options: [{ optionId, text }] });
  const rows = [
    await list.add({ productId: sofa.id, options }),
    await engraved('Για πάντα'),
    await engraved('Forever'),
  ];
  await list.buy(rows.map(({ id }) => ({ itemId: id })));
  expect((await list.items()).map(({ purchased }) => purchased)).toEqual([1, 1, 1]);
});

test.each([
  [{}, 'productId', 'required'],
  [{ productId: goods.bathrobe }, 'options', 'options_required'],
  [{ productId: goods.bathrobe, variantId: 110101 }, 'variantId', 'no_such_variant'],
  [{ productId: goods.pan50, options: [{ optionId: 1, valueId: 1 }] }, 'options', 'invalid'],
  [{ productId: goods.pan50, quantity: 0 }, 'quantity', 'too_small'],
  [{ productId: goods.pan50, kind: 'virtual' }, 'kind', 'wrong_kind'],
  [{ productId: goods.giftBox, kind: 'giftCard' }, 'kind', 'wrong_kind'],
  [{ productId: goods.giftCard, kind: 'product' }, 'kind', 'wrong_kind'],
  [{ productId: goods.placeholder, kind: 'product' }, 'kind', 'wrong_kind'],
  [{ productId: goods.placeholder, kind: 'group' }, 'kind', 'wrong_kind'],
])('%j is refused at %s as %s', async (item, field, code) => {
  const list = await openList(site);
  expectFieldError(await list.owner.post(`${list.path}/items`, item), field, code);
});

test('a gift card shows its own amount; a box with GIFT in its SKU costs what the store says', async () => {
  const list = await openList(site);
  expect(await list.add({ kind: 'giftCard', amountCents: 7500 })).toMatchObject({
    priceCents: 7500,
    targetCents: null,
  });
  expect(await list.add({ productId: goods.giftBox, amountCents: 7500 })).toMatchObject({
    sku: 'GIFTBOX-1',
    priceCents: 590,
  });
});

test('quantity cannot go below what is purchased, and a removed item keeps its purchases', async () => {
  const list = await openList(site);
  const item = await list.add({ productId: goods.pan50, quantity: 4 });
  const path = `${list.path}/items/${item.id}`;
  await list.buy([{ itemId: item.id, quantity: 2 }]);
  expectFieldError(await list.owner.patch(path, { quantity: 1 }), 'quantity', 'below_purchased');
  const ifMatch = { 'if-match': `"${item.revision}"` };
  expect(bodyOf(await list.owner.patch(path, { quantity: 2 }, ifMatch)).isDone).toBe(true);
  expectProblem(await list.owner.patch(path, { quantity: 3 }, ifMatch), 412, 'edit_conflict');

  bodyOf(await list.owner.delete(path), 204);
  expect([await list.items(list.owner), (await list.gifts()).length]).toEqual([[], 1]);
  expect(await list.add({ productId: goods.pan50 })).toMatchObject({
    id: item.id,
    quantity: 2,
    purchased: 2,
  });
});

test('statistics count units by half-open price buckets', async () => {
  const list = await openList(site);
  const pan = await list.add({ productId: goods.pan50, quantity: 3 });
  const group = await list.add({ productId: goods.cabinet150, kind: 'group' });
  for (const productId of [goods.giftBox, goods.toolbox100, goods.sailing, goods.giftCard])
    await list.add({ productId });
  await list.buy([{ itemId: pan.id }, { itemId: group.id, amountCents: 2500 }]);
  const counts = (total, a, b, c, d) => ({
    total,
    buckets: { '0-50': a, '50-100': b, '100-150': c, '150+': d },
  });
  expect(await list.statistics()).toEqual({
    added: counts(7, 1, 3, 1, 2),
    purchased: counts(1, 0, 1, 0, 0),
    available: counts(6, 1, 2, 1, 2),
    giftItems: 2,
    groupGiftingItems: 1,
    fundedCents: 2500,
  });
});

test('delivery to Cyprus shows its VAT on standard-rate products only, and that is what the store charges', async () => {
  const cyprus = { ...homeAddress, country: 'CY', zip: '1010', phone: '22000001' };
  const list = await openList(site, { homeAddress: cyprus, delivery: 'address' });
  const toolbox = await list.add({ productId: goods.toolbox100 });
  // 100.00 with 24% is 80.65 net, and 95.9735 with 19%.
  expect(toolbox.priceCents).toBe(9597);
  expect((await list.add({ productId: goods.cookbook })).priceCents).toBe(
    (await details(goods.cookbook)).priceCents,
  );
  expect((await list.add({ productId: goods.toolbox100, kind: 'group' })).targetCents).toBe(10_000);
  await list.buy([{ itemId: toolbox.id }]);
  expect(await list.gifts()).toMatchObject([{ amountCents: 9597 }]);
});

test('a list of 120 items is priced whole, in batches of 50, once for many guests', async () => {
  const own = await startSite();
  const list = await openList(own);
  const products = await plainProducts(own, 120);
  for (const { id } of products) await list.add({ productId: id });
  await own.restart();
  await own.control('delete', '/requests');

  const [items] = await Promise.all(Array.from({ length: 10 }, () => list.items()));
  expect(items.map(({ productId, priceCents, stale }) => [productId, priceCents, stale])).toEqual(
    products.map(({ id, priceCents }) => [id, priceCents, false]),
  );
  expect(items).toHaveLength(120);
  expect(
    (await own.storeCalls()).flatMap(({ body }) => body.variables?.productIds?.length ?? []).sort(),
  ).toEqual([20, 50, 50]);
});

test('an outage shows the last known price as stale, also after a restart, and hides nothing', async () => {
  const own = await startSite();
  const list = await openList(own, { delivery: 'hold' });
  await list.add({ productId: goods.pan50 });
  await own.control('patch', `/products/${goods.pan50}`, { priceCents: 5500 });
  await own.advance(minutes);
  expect(await list.items()).toMatchObject([{ priceCents: 5500, stale: false }]);

  await own.restart();
  for (const fault of [
    { down: true },
    { down: false, rules: [{ path: 'graphql', fault: 'graphql-error' }] },
  ]) {
    await own.advance(minutes);
    await own.faults(fault);
    expect(await list.items()).toMatchObject([
      { priceCents: 5500, stale: true, hide: false, name: 'Cast-iron frying pan' },
    ]);
  }
});

test('when a product leaves the store, rows, counts and buckets agree, and the owner still sees its money', async () => {
  const own = await startSite();
  const list = await openList(own);
  const sofa = await list.add({ productId: goods.sofa, kind: 'group' });
  await list.add({ productId: goods.pan50 });
  await list.give(sofa, 4000);
  await own.control('patch', `/products/${goods.sofa}`, { visible: false });
  await own.advance(minutes);

  expect((await list.items()).map(({ productId }) => productId)).toEqual([goods.pan50]);
  expect(await list.statistics()).toMatchObject({
    added: { total: 1, buckets: { '150+': 0 } },
    groupGiftingItems: 0,
    fundedCents: 4000,
  });
  expect(await list.item(sofa)).toMatchObject({ hide: true, name: sofa.name, fundedCents: 4000 });
  expectProblem(await list.checkout([{ itemId: sofa.id, amountCents: 1000 }]), 409, 'product_unavailable');
  expect(bodyOf(await list.collect(sofa)).amountCents).toBe(4000);
});

test('during an outage, a gift is refused for the outage and not called unavailable', async () => {
  const own = await startSite();
  const list = await openList(own);
  const { id: itemId } = await list.add({ productId: goods.soldOut });
  const add = () => own.client().post('/cart', { add: { registryId: list.id, lines: [{ itemId }] } });
  expect((await add()).body.code).toBe('product_unavailable');
  await own.restart();
  await own.advance(minutes);
  await own.faults({ down: true });
  expect((await add()).body.code).toBe('store_unavailable');
});
