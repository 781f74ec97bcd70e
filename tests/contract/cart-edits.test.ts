import { expect, test } from 'vitest';
import { startSite } from '../support/site';
import { bodyOf, expectProblem, goods, openList, pay } from '../support/steps';
import { cartAtStore, editCart } from '../support/store-carts';

const pans = (quantity) => ({ quantities: [{ productId: goods.pan50, quantity }] });
const shares = (quantity) => ({ quantities: [{ productId: goods.placeholder, quantity }] });

async function atStore(item, line = {}) {
  const site = await startSite();
  const list = await openList(site);
  const gift = await list.add(item);
  const guest = site.browser();
  const links = bodyOf(await list.checkout([{ itemId: gift.id, ...line }], guest), 201);
  const checkout = async () => bodyOf(await guest.get(`/checkouts/${links.id}`));
  return { site, list, gift, guest, links, checkout };
}

test('making a cart causes no reading of it', async () => {
  const { site } = await atStore({ productId: goods.pan50 });
  await site.settle();
  expect((await site.storeCalls('/carts/')).filter(({ method }) => method === 'GET')).toEqual([]);
});

test('a change that fits is held, and one that takes less frees the rest', async () => {
  const { site, list, gift, links, checkout } = await atStore({ productId: goods.pan50, quantity: 3 });
  await editCart(site, links, pans(3));
  expect(await checkout()).toMatchObject({
    totalCents: 15_000,
    wasPutBack: false,
    cart: { lines: [{ quantity: 3 }] },
  });
  expectProblem(await list.checkout([{ itemId: gift.id }]), 409, 'not_enough_left', { shortage: 'held' });
  await editCart(site, links, pans(2));
  expect(await list.item(gift)).toMatchObject({ held: 2, available: 1 });
});

test('more units than are left are put back, each time', async () => {
  const { site, list, gift, links, checkout } = await atStore({ productId: goods.pan50 });
  for (const quantity of [3, 2]) {
    await editCart(site, links, pans(quantity));
    expect(await cartAtStore(site, links)).toEqual([1]);
  }
  expect(await checkout()).toMatchObject({ totalCents: 5000, wasPutBack: true });
  await pay(site, links);
  expect(await list.item(gift)).toMatchObject({ purchased: 1 });
});

test('putting a line back causes no reading of the cart, and a lost event of ours excuses no later edit', async () => {
  const { site, links } = await atStore({ productId: goods.pan50 });
  const reads = async () => (await site.storeCalls('/carts/')).filter(({ method }) => method === 'GET');
  await editCart(site, links, pans(3));
  await site.settle();
  expect(await reads()).toHaveLength(1);

  await site.control('post', '/cart-edits', { checkoutUrl: links.checkoutUrl, ...pans(3) });
  await site.faults({ webhooks: 'drop' });
  await site.advance(20_000);
  await site.settle();
  await site.faults({ webhooks: 'normal' });
  await site.advance(20_000);
  await editCart(site, links, pans(2));
  expect(await cartAtStore(site, links)).toEqual([1]);
});

test('a share is held when doubled, and put back at its own price when that passes the target', async () => {
  const { site, list, gift, links } = await atStore(
    { productId: goods.toolbox100, kind: 'group' },
    { amountCents: 4000 },
  );
  await editCart(site, links, shares(2));
  expect(await list.item(gift)).toMatchObject({ heldCents: 8000 });
  await editCart(site, links, shares(3));
  await pay(site, links);
  expect(await list.item(gift)).toMatchObject({ fundedCents: 8000 });
});

test("a gift added at the store is held or taken out again, and the guest's own shopping is left alone", async () => {
  const { site, list, links } = await atStore({ productId: goods.pan50 });
  const [teapot, book] = [
    await list.add({ productId: goods.teapot }),
    await list.add({ productId: goods.cookbook }),
  ];
  await list.buy([{ itemId: book.id }]);
  const add = [goods.teapot, goods.cookbook, goods.giftBox].map((productId) => ({ productId, quantity: 1 }));
  await editCart(site, links, { add });
  expect(await list.item(teapot)).toMatchObject({ held: 1 });
  const orderId = await pay(site, links);
  const { lines } = (await site.control('get', '/orders')).items.find(({ id }) => id === orderId);
  expect(lines.map(({ productId }) => productId)).toEqual([goods.pan50, goods.teapot, goods.giftBox]);
});

test('emptying the cart frees its gifts', async () => {
  const { site, list, gift, links, checkout } = await atStore({ productId: goods.pan50 });
  await editCart(site, links, pans(0));
  expect(await list.item(gift)).toMatchObject({ available: 1 });
  expect(await checkout()).toMatchObject({ status: 'givenUp' });
});

test('a cart whose payment has begun is not edited', async () => {
  const { site, links } = await atStore({ productId: goods.pan50 });
  await pay(site, links, { statusId: 0 });
  await editCart(site, links, pans(3));
  expect(await cartAtStore(site, links)).toEqual([3]);
});

test.each(['refresh', 'resume'])('an edit whose webhook was lost is found on %s', async (step) => {
  const { site, guest, links } = await atStore({ productId: goods.pan50 });
  await site.faults({ webhooks: 'drop' });
  await editCart(site, links, pans(3));
  bodyOf(await guest.post(`/checkouts/${links.id}/${step}`));
  expect(await cartAtStore(site, links)).toEqual([1]);
});

test.each([
  [
    'units',
    { productId: goods.pan50 },
    {},
    pans(3),
    { purchased: 3 },
    { purchased: 1 },
    /2 × .*\n[^]*extra products/,
  ],
  [
    'money',
    { productId: goods.toolbox100, kind: 'group' },
    { amountCents: 5175 },
    shares(3),
    { fundedCents: 15_525 },
    { fundedCents: 10_000 },
    /€55\.25[^]*extra money/,
  ],
])('%s that slip through are credited and told of, and the public list stops at full', async (...row) => {
  const [, item, line, edit, forOwner, forGuests, told] = row;
  const { site, list, gift, links, checkout } = await atStore(item, line);
  await site.faults({ webhooks: 'hold' });
  await editCart(site, links, edit);
  await pay(site, links);
  await site.faults({ webhooks: 'normal' });
  await site.settle();
  expect(await list.item(gift)).toMatchObject(forOwner);
  expect(await list.item(gift, site.anonymous)).toMatchObject(forGuests);
  const { purchased, added, fundedCents } = bodyOf(await site.anonymous.get(`${list.path}/statistics`));
  expect([purchased.total, fundedCents]).toEqual([added.total, forGuests.fundedCents ?? 0]);
  expect(await checkout()).toMatchObject({ hasSurplus: true });
  for (const reader of [list.owner.email, 'guest@example.com'])
    expect((await site.mailTo(reader)).map(({ text }) => text).join()).toMatch(told);
});

test("a group gift's own product, added at the store and paid for, is put before a person", async () => {
  const { site, links } = await atStore(
    { productId: goods.toolbox100, kind: 'group' },
    { amountCents: 4000 },
  );
  await editCart(site, links, { add: [{ productId: goods.toolbox100, quantity: 1 }] });
  await pay(site, links);
  expect(await site.flags()).toEqual(['unmatched-line']);
});
