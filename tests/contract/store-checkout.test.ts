import supertest from 'supertest';
import { expect, test } from 'vitest';
import { startSite } from '../support/site';
import { bodyOf, goods, homeAddress, openList, pay } from '../support/steps';

const elsewhere = { address: 'Οδός Δοκιμής 1', city: 'Αθήνα', zip: '10557', country: 'GR' };

async function setUp(env = {}, fields = {}) {
  const site = await startSite(env);
  const list = await openList(site, { delivery: 'address', ...fields });
  const pan = await list.add({ productId: goods.pan50, quantity: 5 });
  const destinations = async (orderId) =>
    (await site.doro.ctx.store.order(orderId)).lines.map(({ shipTo }) => shipTo);
  return { site, list, pan, destinations };
}

test('each line is read with the address that the guest left or typed, and money goes nowhere', async () => {
  const { list, pan, destinations } = await setUp();
  const card = await list.add({ kind: 'giftCard' });
  const lines = [{ itemId: pan.id }, { itemId: card.id, amountCents: 500 }];
  const name = 'Γιώργος Παπαδόπουλος';
  expect(await destinations(await list.buy(lines))).toMatchObject([
    { name, address: homeAddress.address },
    null,
  ]);
  expect(await destinations(await list.buy(lines, { shipTo: elsewhere }))).toEqual([
    { name, ...elsewhere },
    null,
  ]);
});

test('an order billed to its recipient is not a gift from the owner', async () => {
  const { site, list, pan } = await setUp();
  const orderId = await list.buy([{ itemId: pan.id }], { name: 'Maria Riga', billingSameAsShipping: true });
  expect((await site.doro.ctx.store.order(orderId)).buyer.name).toBe('Γιώργος Παπαδόπουλος');
  expect(await list.gifts()).toMatchObject([{ giverName: null }]);
});

test('the confirmation page leads back only while our script is installed', async () => {
  const { site, list, pan } = await setUp();
  const checkout = bodyOf(await list.checkout([{ itemId: pan.id }]));
  const browser = supertest.agent(site.url);
  const page = (await browser.get(new URL(checkout.checkoutUrl).pathname)).headers.location;
  await pay(site, checkout);
  const confirmation = async () =>
    (
      await browser
        .get(page)
        .redirects(1)
        .expect(200, /Thank you/)
    ).text;
  expect(await confirmation()).toContain(`${site.url}/cart`);
  await site.control('delete', '/scripts');
  expect(await confirmation()).not.toMatch(/<a |<script/);
});
