import sharp from 'sharp';
import { expect, test } from 'vitest';
import { registryTypes } from '#shared/vocabulary';
import { sharedSite } from '../support/site';
import {
  bodyOf,
  expectFieldError,
  expectProblem,
  goods,
  hire,
  openList,
  password,
  refund,
} from '../support/steps';

const site = sharedSite();
const read = async (path) => bodyOf(await site.anonymous.get(path));
const change = (list, item, body) => list.owner.patch(`${list.path}/items/${item.id}`, body);
const addFund = async (list, fund) => bodyOf(await list.owner.post(`${list.path}/funds`, fund), 201);

test('every event type has starter collections, which stay out of the categories and the menu', async () => {
  for (const eventType of registryTypes) {
    const { items } = await read(`/collections?eventType=${eventType}&lang=el`);
    expect(items[0].products.length).toBeGreaterThan(5);
    expect(items[0].name).toMatch(/\p{Script=Greek}/u);
  }
  expect(JSON.stringify([await read('/categories'), await read('/menu')])).not.toContain('starter-lists');
});

test('a collection is added with a few store calls, once, and can be taken back', async () => {
  const list = await openList(site);
  const [{ products }] = (await read('/collections?eventType=wedding')).items;
  const pan = await list.add({ productId: goods.pan50 });
  const productIds = [...products.map(({ id }) => id), goods.giftCard, 999_999];
  const add = async () => bodyOf(await list.owner.post(`${list.path}/item-batches`, { productIds }), 201);

  await site.control('delete', '/requests');
  const { itemIds, skipped } = await add();
  expect((await site.control('get', '/requests')).items).toHaveLength(3);
  expect(Object.fromEntries(skipped.map(({ productId, reason }) => [productId, reason]))).toEqual({
    [goods.bathrobe]: 'needsOptions',
    [goods.pan50]: 'listed',
    [goods.giftCard]: 'unavailable',
    999_999: 'unavailable',
  });
  expect((await list.items()).map(({ id }) => id)).toEqual([pan.id, ...itemIds]);
  expect((await add()).itemIds).toEqual([]);
  expect(await list.add({ productId: goods.teapot })).toMatchObject({ quantity: 2 });

  bodyOf(await list.owner.post(`${list.path}/item-removals`, { itemIds }), 204);
  expect(await list.items()).toMatchObject([{ id: pan.id, quantity: 1 }]);
});

test('the checklist counts any product of a need, and what is in stock at each price', async () => {
  const list = await openList(site, { guestCount: 120 });
  await list.add({ productId: 1106, quantity: 3 });
  await list.add({ productId: goods.pan50 });
  await list.add({ productId: goods.soldOut });
  const { needs, bands, takesAnyAmount } = bodyOf(await list.owner.get(`${list.path}/checklist`));
  expect(Object.fromEntries(needs.map(({ name, gifts }) => [name, gifts]))).toMatchObject({
    Cookware: 2,
    'Glasses & cups': 0,
    Bedroom: 0,
  });
  expect(bands.map(({ units, suggestedUnits }) => [units, suggestedUnits])).toEqual([
    [3, 24],
    [1, 18],
    [0, 12],
    [0, 6],
  ]);
  expect(takesAnyAmount).toBe(false);
});

test('guests see the order that the owner chose, and a replacement takes the old gift’s place', async () => {
  const list = await openList(site);
  const ids = async () => (await list.items()).map(({ id }) => id);
  const [a, b, c] = [
    await list.add({ productId: goods.pan50 }),
    await list.add({ productId: goods.soldOut }),
    await list.add({ productId: goods.teapot }),
  ];
  const order = (itemIds) => list.owner.put(`${list.path}/item-order`, { itemIds });
  expect(await ids()).toEqual([a.id, b.id, c.id]);
  bodyOf(await order([c.id, a.id]), 204);
  expect(await ids()).toEqual([c.id, b.id, a.id]);
  const foreign = await (await openList(site)).add({ productId: goods.pan50 });
  expectProblem(await order([foreign.id, c.id]), 404, 'item_not_found');

  const book = await list.add({ productId: goods.cookbook, replaces: b.id });
  expect(await ids()).toEqual([c.id, book.id, a.id]);
  expectProblem(
    await list.owner.post(`${list.path}/items`, { productId: goods.cookbook, replaces: b.id }),
    404,
    'item_not_found',
  );
});

test('two funds and a gift card in one order each get their own money, through a refund and the till', async () => {
  const list = await openList(site);
  const naxos = await addFund(list, { name: 'Honeymoon in Naxos', targetCents: 10_000 });
  const roof = await addFund(list, { name: 'A new roof', note: 'It leaks.' });
  const card = await list.add({ kind: 'giftCard' });
  const given = async () => (await list.items()).map(({ fundedCents }) => fundedCents);
  await list.buy([
    { itemId: roof.id, amountCents: 2000 },
    { itemId: card.id, amountCents: 3000 },
    { itemId: naxos.id, amountCents: 12_000 },
  ]);
  expect(await given()).toEqual([12_000, 2000, 3000]);
  expect(await list.item(naxos)).toMatchObject({ kind: 'fund', targetCents: 10_000, isDone: false });
  expect((await list.gifts()).map(({ name }) => name).sort()).toEqual([
    'A new roof',
    'Gift card',
    'Honeymoon in Naxos',
  ]);

  await refund(site, await list.give(roof, 4000));
  const clerk = await hire(site, 'desk');
  const lines = [
    { itemId: roof.id, amountCents: 1000 },
    { itemId: naxos.id, amountCents: 500 },
  ];
  bodyOf(
    await clerk.post(`/staff/registries/${list.id}/sales`, { lines, giverName: 'Θεία', receipt: 'A-1' }),
    201,
  );
  await site.settle();
  expect(await given()).toEqual([12_500, 3000, 3000]);

  expect(bodyOf(await list.collect(card))).toMatchObject({ amountCents: 3000 });
  const money = await list.money();
  expect(money.statement).toMatchObject({ paidCents: 22_500, refundedCents: 4000, balanceCents: 15_500 });
  expect(money.items[0]).toMatchObject({ name: 'Honeymoon in Naxos', targetCents: 10_000 });
});

test('a fund can be changed, and its words and picture are exported and erased with the account', async () => {
  const list = await openList(site);
  expectFieldError(await list.owner.post(`${list.path}/funds`, { name: ' ' }), 'name', 'required');
  const fund = await addFund(list, { name: 'Naxos', targetCents: 10_000 });
  expect(bodyOf(await change(list, fund, { name: 'Paros', targetCents: null }))).toMatchObject({
    name: 'Paros',
    targetCents: null,
  });
  const picture = `${list.path}/items/${fund.id}/picture`;
  const png = await sharp({ create: { width: 30, height: 20, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  expectProblem(await list.owner.put(picture, Buffer.from('text')), 422, 'not_an_image');
  expect(bodyOf(await list.owner.put(picture, png)).primaryImage).toContain(picture);
  expect((await site.anonymous.get(picture)).status).toBe(200);
  await list.give(fund, 1000);

  const [{ funds }] = JSON.parse((await list.owner.get('/me/export')).text).registries;
  expect(funds).toMatchObject([{ name: 'Paros', picture: expect.stringMatching(/^data:image\/jpeg/) }]);
  bodyOf(await list.owner.post('/me/deletion', { password }));
  await site.settle();
  const rowsOf = (table) =>
    site.db.selectFrom(table).selectAll().where('registry_id', '=', list.id).execute();
  expect(await rowsOf('item_pictures')).toEqual([]);
  expect(await rowsOf('items')).toMatchObject([{ fund_name: '', picture_tag: null }]);
});

test('a money gift that is added again grows, comes back with the asked quantity, or starts anew', async () => {
  const list = await openList(site);
  const trip = await list.add({ productId: goods.sailing });
  await list.give(trip, 1000);
  expect(await list.add({ productId: goods.sailing })).toMatchObject({ quantity: 2 });
  bodyOf(await list.owner.delete(`${list.path}/items/${trip.id}`), 204);
  expect(await list.add({ productId: goods.sailing, quantity: 3 })).toMatchObject({
    id: trip.id,
    quantity: 3,
    targetCents: 126_000,
    fundedCents: 1000,
  });
  expect(bodyOf(await change(list, trip, { receivedUnits: 1 }))).toMatchObject({
    purchased: 1,
    isDone: false,
    targetCents: 84_000,
    roomCents: 83_000,
  });
  expect(bodyOf(await change(list, trip, { receivedUnits: 0 }))).toMatchObject({ targetCents: 126_000 });

  const group = { productId: goods.sofa, kind: 'group' };
  const first = await list.add(group);
  await list.give(first, 2000);
  bodyOf(await list.collect(first));
  const second = await list.add(group);
  await list.give(second, 3000);
  expect(await list.item(first)).toMatchObject({ collected: true, fundedCents: 2000 });
  expect(await list.item(second)).toMatchObject({ collected: false, fundedCents: 3000 });
});

test('a search finds its own examples, a category by name, and the gift card', async () => {
  const terms = {
    en: ['Towels', 'coffee', 'a trip', 'toys'],
    el: ['Πετσέτες', 'καφές', 'ταξίδι', 'παιχνίδια'],
  };
  for (const [lang, words] of Object.entries(terms))
    for (const word of words)
      expect(
        (await read(`/products?lang=${lang}&search=${encodeURIComponent(word)}`)).items,
        word,
      ).not.toEqual([]);
  for (const query of ['search=gift card', 'category=gift-cards'])
    expect(await read(`/products?${query}`)).toMatchObject({ matchesGiftCard: true });
});
