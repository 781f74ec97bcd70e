import { expect, test } from 'vitest';
import { minutes, sharedSite, startSite } from '../support/site';
import {
  bodyOf,
  expectFieldError,
  expectProblem,
  goods,
  homeAddress,
  openList,
  refund,
} from '../support/steps';

const site = sharedSite();
const change = (list, { id }, changes) => list.owner.patch(`${list.path}/items/${id}`, changes);
const remove = async (list, { id }) => bodyOf(await list.owner.delete(`${list.path}/items/${id}`), 204);

test('a product becomes a group gift and back, and is found again as what it now is', async () => {
  const list = await openList(site);
  await remove(list, await list.add({ productId: goods.pan50, kind: 'group' }));
  const pan = await list.add({ productId: goods.pan50, quantity: 2 });
  expect(bodyOf(await change(list, pan, { kind: 'group', note: 'Ours' }))).toMatchObject({
    id: pan.id,
    takes: 'amount',
    targetCents: 10_000,
    note: 'Ours',
    canBecome: 'product',
  });
  expect(await list.add({ productId: goods.pan50, kind: 'group' })).toMatchObject({
    id: pan.id,
    quantity: 3,
  });
  expectProblem(await list.checkout([{ itemId: pan.id, quantity: 1 }]), 404, 'item_not_found');

  expect(bodyOf(await change(list, pan, { kind: 'product' }))).toMatchObject({ id: pan.id, available: 3 });
  expectProblem(await list.checkout([{ itemId: pan.id, amountCents: 2000 }]), 404, 'item_not_found');
  await list.add({ productId: goods.pan50, kind: 'group' });
  expectProblem(await change(list, pan, { kind: 'group' }), 409, 'item_listed_twice');
  expectFieldError(
    await change(list, await list.add({ productId: goods.sailing }), { kind: 'group' }),
    'kind',
    'wrong_kind',
  );

  const outing = await openList(site, { type: 'group-activity', homeAddress: null });
  expectFieldError(
    await change(outing, await outing.add({ productId: goods.pan50 }), { kind: 'product' }),
    'homeAddress',
    'required',
  );
});

test('the kind stays while a cart can be paid or a gift stands, and a refunded order keeps the old one', async () => {
  const own = await startSite();
  const list = await openList(own);
  const pan = await list.add({ productId: goods.pan50, kind: 'group' });
  bodyOf(await list.checkout([{ itemId: pan.id, amountCents: 2000 }]), 201);
  await own.advance(25 * minutes);
  expect(await list.item(pan)).toMatchObject({ heldCents: 0 });
  expectProblem(await change(list, pan, { kind: 'product' }), 409, 'item_in_use');
  await own.advance(30 * minutes);
  expect(bodyOf(await change(list, pan, { kind: 'product' })).id).toBe(pan.id);

  const orderId = await list.buy([{ itemId: pan.id }]);
  expect(await list.item(pan)).not.toHaveProperty('canBecome');
  expectProblem(await change(list, pan, { kind: 'group' }), 409, 'item_in_use');
  await refund(own, orderId);
  const group = bodyOf(await change(list, pan, { kind: 'group' }));
  expect(await list.items()).toMatchObject([{ id: group.id, kind: 'group', roomCents: 5000 }]);
  expect(await list.gifts()).toMatchObject([{ itemId: pan.id, kind: 'product', status: 'refunded' }]);
});

test('dear starters, and what replaces a group gift, are group gifts', async () => {
  const list = await openList(site);
  const productIds = [goods.sofa, goods.pan50, goods.sailing];
  bodyOf(await list.owner.post(`${list.path}/item-batches`, { productIds, areStarters: true }));
  const items = await list.items();
  expect(items.map(({ kind }) => kind)).toEqual(['group', 'product', 'virtual']);
  expect(await list.add({ productId: goods.teapot, replaces: items[0].id })).toMatchObject({ kind: 'group' });
  bodyOf(await list.owner.post(`${list.path}/item-batches`, { productIds: [goods.sofa] }));
  expect((await list.items()).at(-1)).toMatchObject({ productId: goods.sofa, kind: 'product' });
});

test('a gift that is added again is fresh, and a gift card takes the amount that was asked for', async () => {
  const list = await openList(site);
  const pan = await list.add({ productId: goods.pan50 });
  bodyOf(await change(list, pan, { mostWanted: true, note: 'Red' }));
  await remove(list, pan);
  expect(await list.add({ productId: goods.pan50 })).toMatchObject({ mostWanted: false, note: null });

  await list.add({ kind: 'giftCard', amountCents: 5000 });
  expect(await list.add({ kind: 'giftCard', amountCents: 20_000 })).toMatchObject({ priceCents: 20_000 });
  expect(await list.add({ kind: 'giftCard' })).toMatchObject({ priceCents: 20_000 });
});

test("a sold-out product is not available, and an owner in Cyprus is told the catalogue's price", async () => {
  const cyprus = { ...homeAddress, country: 'CY', zip: '1010', phone: '+35799123456' };
  const list = await openList(site, { homeAddress: cyprus, delivery: 'address' });
  await list.add({ productId: goods.soldOut, quantity: 2 });
  const toolbox = await list.add({ productId: goods.toolbox100 });
  expect(await list.statistics()).toMatchObject({ added: { total: 3 }, available: { total: 1 } });
  expect(toolbox.cataloguePriceCents).toBeGreaterThan(toolbox.priceCents);
  expect(await list.item(toolbox, site.anonymous)).not.toHaveProperty('cataloguePriceCents');
});
