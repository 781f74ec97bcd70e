import supertest from 'supertest';
import { expect, test } from 'vitest';
import { giverThanksMail } from '#server/features/checkout/orders/mails';
import { greetedMail } from '#server/platform/mail/template';
import { holdingList } from '../support/receiving';
import { hours, sharedSite } from '../support/site';
import { bodyOf, expectProblem, goods, openList, password, pay, refund, setStatus } from '../support/steps';

const site = sharedSite();
const note = { giverName: 'Θεία Μαρία', wishes: 'Να ζήσετε!' };
let givers = 0;

async function checkOut(fields = {}) {
  const list = await openList(site, { partnerName: 'Ελένη', partnerSurname: 'Δήμου', ...fields });
  const pan = await list.add({ productId: goods.pan50, quantity: 5 });
  const sofa = await list.add({ productId: goods.sofa, kind: 'group' });
  const money = await list.add({ kind: 'giftCard' });
  const guest = site.browser();
  const lines = [
    { itemId: pan.id, quantity: 2 },
    { itemId: sofa.id, amountCents: 7700 },
    { itemId: money.id, amountCents: 3300 },
  ];
  const checkout = bodyOf(await list.checkout(lines, guest, note), 201);
  const email = `giver${(givers += 1)}@example.com`;
  const pathFor = async (client) => bodyOf(await client.get(`/checkouts/${checkout.id}`)).thankYouPath;
  const { store_cart_id: cartId } = await site.db
    .selectFrom('checkouts')
    .selectAll()
    .where('id', '=', checkout.id)
    .executeTakeFirst();
  return {
    ...{ list, pan, sofa, guest, checkout, cartId, pathFor },
    pay: (payment = {}) => pay(site, checkout, { email, ...payment }),
    mail: () => site.mailTo(email),
    order: async (client = guest) => bodyOf(await client.get(`/store-carts/${cartId}/order`)),
  };
}

const tokenIn = (text) => /\/wishes\/([\w-]+)/.exec(text)?.[1];
const open = (token) => site.anonymous.get(`/greeting-cards/${token}`);

test('the mail begins with the couple and the gift, and its card leads to no price, order or list', async () => {
  const { list, pan, sofa, checkout, cartId, pay, mail } = await checkOut({ privacy: 'shareable' });
  await pay();
  const [{ subject, text }] = await mail();
  expect(subject).toBe('Your gift for Γιώργος & Ελένη');
  expect(text).toMatch(/^Γιώργος & Ελένη\s+Thank you for your gift:\s+- /);

  const card = bodyOf(await open(tokenIn(text)));
  expect(card).toEqual({
    url: `${site.url}/wishes/${tokenIn(text)}?lang=en`,
    hosts: 'Γιώργος & Ελένη',
    registryName: list.name,
    registryType: 'wedding',
    theme: 'classic',
    eventDate: list.eventDate,
    gifts: expect.any(Array),
    ...note,
  });
  expect(card.gifts).toEqual(
    expect.arrayContaining([
      { name: pan.name, quantity: 2 },
      { name: sofa.name, quantity: null },
      { name: null, quantity: null },
    ]),
  );
  await supertest(site.url)
    .get(new URL(card.url).pathname)
    .expect(200, /noindex/);
  const token = tokenIn(text);
  for (const wrong of [cartId, checkout.id, token.slice(0, -1), `${token}0`, token.slice(0, 22)])
    expectProblem(await open(wrong), 404, 'not_found');
});

test("users' text stays text in the mail", () => {
  const markup = '<img src=x>';
  const gifts = [{ name: markup, units: 1, amountCents: 0 }];
  const facts = {
    hosts: markup,
    registryName: markup,
    giverName: markup,
    wishes: markup,
    gifts,
    surplus: [],
  };
  const { html } = greetedMail(
    site.doro.ctx,
    { email: 'a@example.com', language: 'el' },
    giverThanksMail,
    facts,
  );
  expect(html).not.toContain('<img');
});

test("only the giver's browser gets the way to the thank-you, and the card on it", async () => {
  const { list, guest, cartId, pay, order, pathFor } = await checkOut();
  expect(await pathFor(guest)).toBeNull();
  await pay();
  expect([await pathFor(guest), await pathFor(site.anonymous)]).toEqual([`/thank-you/${cartId}`, null]);
  expect((await order()).greetingCard).toMatchObject(note);
  for (const client of [site.anonymous, list.owner])
    expect(await order(client)).toMatchObject({ hasGreetingCard: true, greetingCard: null });
});

test('a card waits for a bank transfer, and follows refunds', async () => {
  const { pan, pay, order } = await checkOut();
  const orderId = await pay({ statusId: 7 });
  expect(await order()).toMatchObject({ status: 'awaitingPayment', hasGreetingCard: false });
  await setStatus(site, orderId, 11);
  const token = tokenIn((await order()).greetingCard.url);

  const { line_id: lineId } = await site.db
    .selectFrom('order_lines')
    .selectAll()
    .where('item_id', '=', pan.id)
    .executeTakeFirst();
  await refund(site, orderId, { lines: [{ orderProductId: lineId, quantity: 1 }] });
  expect(bodyOf(await open(token)).gifts).toContainEqual({ name: pan.name, quantity: 1 });
  await refund(site, orderId);
  expectProblem(await open(token), 404, 'not_found');
});

const hidings = [
  ['made private', (list) => list.owner.patch(list.path, { privacy: 'private' })],
  ['suspended', (list) => site.command('suspend', list.id, 'fraud')],
  ['deleted', (list) => list.owner.delete(list.path)],
  ['erased', (list) => list.owner.post('/me/deletion', { password })],
];

test.each(hidings)('a card no longer opens once its list is %s', async (_what, hide) => {
  const { list, pay, mail, order } = await checkOut();
  await pay();
  await hide(list);
  expectProblem(await open(tokenIn((await mail())[0].text)), 404, 'not_found');
  expect(await order()).toMatchObject({ look: null, hasGreetingCard: false, greetingCard: null });
});

test('the mail offers no card that would not open', async () => {
  const { list, pay, mail } = await checkOut();
  await list.owner.patch(list.path, { privacy: 'private' });
  await pay();
  expect((await mail()).map(({ text }) => tokenIn(text))).toEqual([undefined]);
});

test('a guest who pays after the account is deleted is thanked, with no word of the list or its owners', async () => {
  const { list, pay, mail, order } = await checkOut();
  const orderId = await pay({ statusId: 7 });
  bodyOf(await list.owner.post('/me/deletion', { password }));
  await setStatus(site, orderId, 11);
  const { subject, text } = (await mail()).at(-1);
  expect(subject).toBe('Thank you for your gift');
  expect(text).toContain(`${orderId} is paid`);
  expect(text).not.toMatch(/γάμος|Γιώργος|told|wishes/);
  expect(await order()).toMatchObject({ status: 'paid', registryId: null, registryName: null });
  const row = await site.db.selectFrom('orders').selectAll().where('id', '=', orderId).executeTakeFirst();
  expect(row.giver_email).toBeNull();
});

test('personal shopping has no card', async () => {
  const guest = site.browser();
  const cart = { registryId: null, lines: [{ productId: goods.pan50 }] };
  const checkout = bodyOf(await guest.post('/checkouts', { cart }), 201);
  await pay(site, checkout);
  const { thankYouPath } = bodyOf(await guest.get(`/checkouts/${checkout.id}`));
  const order = bodyOf(await guest.get(`/store-carts/${thankYouPath.split('/')[2]}/order`));
  expect(order).toMatchObject({ status: 'paid', hasGreetingCard: false });
});

test("an owner's own order has no card", async () => {
  const list = await holdingList(site);
  const pan = await list.add({ productId: goods.pan50 });
  const completion = bodyOf(await list.complete([{ itemId: pan.id, quantity: 1 }]), 201);
  await pay(site, completion);
  const row = await site.db
    .selectFrom('checkouts')
    .selectAll()
    .where('registry_id', '=', list.id)
    .executeTakeFirst();
  const order = bodyOf(await list.owner.get(`/store-carts/${row.store_cart_id}/order`));
  expect(order).toMatchObject({ status: 'paid', isOwnOrder: true, hasGreetingCard: false });
});

test('a card outlives the thank-you page', async () => {
  const { guest, pay, mail, pathFor } = await checkOut();
  await pay();
  await site.advance(31 * 24 * hours);
  expect(await pathFor(guest)).toBeNull();
  bodyOf(await open(tokenIn((await mail())[0].text)), 200);
});
