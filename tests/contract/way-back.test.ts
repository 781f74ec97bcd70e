import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import supertest from 'supertest';
import { expect, test } from 'vitest';
import { hours, sharedSite } from '../support/site';
import { bodyOf, expectProblem, goods, openList, password, pay, refund } from '../support/steps';

const site = sharedSite();
const card = { giverName: 'Θεία Μαρία', wishes: 'Να ζήσετε!' };

async function cartPathOf({ id }) {
  const row = await site.db.selectFrom('checkouts').selectAll().where('id', '=', id).executeTakeFirst();
  return `/store-carts/${row.store_cart_id}`;
}

async function checkOut(fields = {}) {
  const list = await openList(site, fields);
  const guest = site.browser();
  const cart = list.cart({ itemId: (await list.add({ productId: goods.pan50, quantity: 2 })).id });
  const checkout = bodyOf(await guest.post('/checkouts?lang=el', { cart, ...card }), 201);
  const path = await cartPathOf(checkout);
  return {
    list,
    guest,
    checkout,
    path,
    link: async (client = site.anonymous) => bodyOf(await client.get(`${path}/link`)).link,
    order: async (client = site.anonymous) => bodyOf(await client.get(`${path}/order`)),
  };
}

test('a cart leads to its thank-you before and after the webhook, and the store is not asked', async () => {
  const { list, guest, checkout, path, link, order } = await checkOut();
  await site.settle();
  await site.control('delete', '/requests');
  expect(await link()).toEqual({
    url: `${site.url}/thank-you/${path.split('/')[2]}?lang=el`,
    text: 'Επιστροφή στη λίστα δώρων «Ο γάμος μας»',
  });
  expect(await order()).toMatchObject({ status: 'open', order: null });
  expect(await site.storeCalls('/stores/')).toEqual([]);

  const orderId = await pay(site, checkout);
  const inAnyBrowser = await order();
  expect(inAnyBrowser).toMatchObject({ status: 'paid', registryId: list.id, order: { id: orderId } });
  expect(inAnyBrowser).toMatchObject({ giverName: null, wishes: null, isOwnOrder: false });
  expect(JSON.stringify(inAnyBrowser)).not.toContain(checkout.id);
  expect(await order(guest)).toMatchObject(card);

  await guest.post(`/checkouts/${checkout.id}/dismiss`);
  await refund(site, orderId);
  expect(await order()).toMatchObject({ status: 'refunded' });
  await supertest(site.url)
    .get(new URL((await link()).url).pathname)
    .expect(200, /noindex/);
});

test("the store's page may read the link, and nothing else", async () => {
  const { path } = await checkOut();
  const fromStore = async (part) =>
    (await site.anonymous.get(path + part, undefined, { origin: 'https://shop.example.com' })).headers;
  expect(await fromStore('/link')).toMatchObject({ 'access-control-allow-origin': '*' });
  expect(await fromStore('/link')).not.toHaveProperty('access-control-allow-credentials');
  expect(await fromStore('/order')).not.toHaveProperty('access-control-allow-origin');
});

test("another customer's cart has no link, and the stand-ins for a cart id cannot be asked for", async () => {
  const path = `/store-carts/${randomUUID()}`;
  expect(bodyOf(await site.anonymous.get(`${path}/link`))).toEqual({ link: null });
  expectProblem(await site.anonymous.get(`${path}/order`), 404, 'checkout_not_found');

  const list = await openList(site);
  await list.add({ productId: goods.pan50 });
  const { orderId } = await site.control('post', '/orders', {
    lines: [{ productId: goods.pan50, quantity: 1 }],
  });
  await site.command('attach', String(orderId), list.id);
  for (const part of ['link', 'order'])
    expect((await site.anonymous.get(`/store-carts/attached:${orderId}/${part}`)).ok).toBe(false);
});

test("a cart's id gives a shareable list's name, but not its link", async () => {
  const { list, guest, checkout, link, order } = await checkOut({ privacy: 'shareable' });
  await pay(site, checkout);
  expect((await link()).text).toContain(list.name);
  expect(await order()).toMatchObject({ registryName: list.name, registryId: null });
  expect(JSON.stringify([await link(), await order()])).not.toContain(list.id);
  for (const client of [guest, list.owner]) expect((await order(client)).registryId).toBe(list.id);
});

test("nor does the picture of a shareable list's fund give its link away", async () => {
  const list = await openList(site, { privacy: 'shareable' });
  const fund = bodyOf(await list.owner.post(`${list.path}/funds`, { name: 'Naxos' }), 201);
  const png = sharp({ create: { width: 30, height: 20, channels: 3, background: 'red' } }).png();
  bodyOf(
    await list.owner.put(`${list.path}/items/${fund.id}/picture`, await png.toBuffer(), {
      'content-type': 'image/png',
    }),
  );
  const checkout = bodyOf(await list.checkout([{ itemId: fund.id, amountCents: 5000 }]), 201);
  await pay(site, checkout);
  const order = bodyOf(await site.anonymous.get(`${await cartPathOf(checkout)}/order`));
  expect(order.lines).toMatchObject([{ name: 'Naxos' }]);
  expect(JSON.stringify(order)).not.toContain(list.id);
});

test.each([
  ['made private', (list) => list.owner.patch(list.path, { privacy: 'private' })],
  ['deleted with its account', (list) => list.owner.post('/me/deletion', { password })],
])('a list that was %s is not named, and the order still shows', async (_what, hide) => {
  const { list, guest, checkout, link, order } = await checkOut();
  const orderId = await pay(site, checkout);
  bodyOf(await hide(list));
  for (const client of [site.anonymous, list.owner])
    expect((await link(client)).text).toBe('Επιστροφή στη λίστα δώρων');
  for (const client of [site.anonymous, guest])
    expect(await order(client)).toMatchObject({
      registryId: null,
      registryName: null,
      lines: [],
      order: { id: orderId },
    });
  await refund(site, orderId);
  expect(await order(site.anonymous)).toMatchObject({ status: 'refunded', registryName: null, lines: [] });
});

test('personal shopping leads back to the site, until the cart is 30 days old', async () => {
  const cart = { registryId: null, lines: [{ productId: goods.pan50 }] };
  const checkout = bodyOf(await site.anonymous.post('/checkouts', { cart }), 201);
  await pay(site, checkout);
  const path = await cartPathOf(checkout);
  expect(bodyOf(await site.anonymous.get(`${path}/link`)).link.text).toBe('Back to Doro');

  await site.advance(30 * 24 * hours + 1000);
  expect(bodyOf(await site.anonymous.get(`${path}/link`))).toEqual({ link: null });
  expectProblem(await site.anonymous.get(`${path}/order`), 404, 'checkout_not_found');
});
