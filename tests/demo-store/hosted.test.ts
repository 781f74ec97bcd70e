import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import supertest, { type Test } from 'supertest';
import { describe, expect, it } from 'vitest';
import { onePlain, startStore, type Harness } from './harness';

interface Tab {
  path: string;
  reload(): Test;
  submit(form: object): Test;
}

const buyer = {
  name: 'Νίκος Παππάς',
  email: 'nikos@example.com',
  address: 'Οδός Δοκιμής 1',
  zip: '10557',
  city: 'Αθήνα',
};

async function openLink(shop: Harness, url: string): Promise<Tab> {
  const browser = supertest.agent(shop.origin);
  const path = String((await browser.get(new URL(url).pathname).expect(303)).headers.location);
  return {
    path,
    reload: () => browser.get(path).redirects(1),
    submit: (form) => browser.post(path).type('form').send(form).redirects(2),
  };
}

describe('the hosted pages', () => {
  it('open once from a link, then reload in that browser only', async () => {
    const shop = await startStore();
    const cart = await shop.cart([{ ...onePlain, name: '<b>Vase</b>' }], { channel_id: 2 });
    const url = cart.redirect_urls.checkout_url;
    const tab = await openLink(shop, url);
    const page = await tab
      .reload()
      .expect(200)
      .expect('Content-Security-Policy', /default-src 'none'/);
    expect(page.text).toContain('Ονοματεπώνυμο');
    expect(page.text).not.toContain('<b>');
    await supertest(url)
      .get('')
      .expect(410, /έχει ήδη χρησιμοποιηθεί/);
    await supertest(shop.origin).get(tab.path).expect(404);

    const fresh = await shop.rest('post', `/v3/carts/${cart.id}/redirect_urls`).expect(201);
    await (await openLink(shop, fresh.body.data.checkout_url)).reload().expect(200);
    await shop.control('post', '/pay', { checkoutUrl: url }).expect(200);
  });

  it('change a quantity, and delete the cart with its last line', async () => {
    const shop = await startStore();
    const cart = await shop.cart([{ ...onePlain, list_price: 10 }]);
    const tab = await openLink(shop, cart.redirect_urls.cart_url);
    const lineId = cart.line_items.physical_items[0]?.id;
    await tab.submit({ lineId, quantity: 4 }).expect(200, /€40\.00/);
    await tab.submit({ lineId, quantity: -1 }).expect(422);
    await tab.submit({ lineId, remove: 'yes' }).expect(410, /no longer here/);
    await shop.rest('get', `/v3/carts/${cart.id}`).expect(404);
  });

  it('ask for what is missing, and make one order of a double submit', async () => {
    const shop = await startStore();
    const tab = await openLink(shop, (await shop.cart([onePlain])).redirect_urls.checkout_url);
    await tab.submit({ name: 'Nikos', email: 'nikos' }).expect(422, /value="Nikos"[^]*Enter an address/);
    await tab.submit({ ...buyer, city: '' }).expect(422, /Enter the city/);
    const confirmation = await tab.submit({ ...buyer, message: 'Να ζήσετε!' }).expect(200, /Οδός Δοκιμής 1/);
    expect(confirmation.text).not.toMatch(/<a |<script>|<main/);
    await tab.submit(buyer).expect(200, /Thank you/);
    expect((await shop.rest('get', '/v2/orders')).body).toMatchObject([
      { status_id: 11, customer_message: 'Να ζήσετε!' },
    ]);
  });

  it('let the buyer change the address, and bill the recipient unless the box is unticked', async () => {
    const shop = await startStore();
    const cart = await shop.cart([onePlain]);
    const address = {
      first_name: 'Anna',
      last_name: 'Riga',
      email: 'a@example.com',
      address1: 'Elias 14',
      country_code: 'GR',
    };
    const items = [{ item_id: cart.line_items.physical_items[0]?.id, quantity: 1 }];
    await shop
      .rest('post', `/v3/checkouts/${cart.id}/consignments`, [{ address, line_items: items }])
      .expect(200);
    const tab = await openLink(shop, cart.redirect_urls.checkout_url);
    await tab.reload().expect(200, /value="Elias 14"[^]*name="billingSameAsShipping"\s+checked/);
    await tab.submit({ ...buyer, billingSameAsShipping: 'on' }).expect(200);

    const [order] = (await shop.rest('get', '/v2/orders')).body;
    expect(order.billing_address).toMatchObject({ first_name: 'Anna', email: buyer.email });
    const [line] = (await shop.rest('get', `/v2/orders/${order.id}/products`)).body;
    expect((await shop.rest('get', `/v2/orders/${order.id}/shipping_addresses`)).body).toMatchObject([
      { id: line.order_address_id, first_name: 'Anna', street_1: buyer.address },
    ]);
  });

  it('take a coupon, a gift card and a bank transfer for the rest', async () => {
    const shop = await startStore();
    const parties = { to_name: 'A', to_email: 'a@example.com', from_name: 'B', from_email: 'b@example.com' };
    const { code } = (await shop.rest('post', '/v2/gift_certificates', { ...parties, amount: '25' })).body;
    const tab = await openLink(
      shop,
      (await shop.cart([{ ...onePlain, list_price: 100 }])).redirect_urls.checkout_url,
    );
    await tab.submit({ action: 'giftCard', giftCard: 'WRONG' }).expect(422, /no balance/);
    await tab.submit({ action: 'giftCard', giftCard: code }).expect(200, /Pay\s+€75\.00/);
    await tab.submit({ ...buyer, coupon: 'welcome10' }).expect(200, /Pay\s+€65\.00/);
    await tab.submit({ ...buyer, method: 'transfer' }).expect(200, /waiting for your bank transfer/);
    expect((await shop.rest('get', '/v2/orders')).body).toMatchObject([
      { status_id: 7, total_inc_tax: '90.0000', gift_certificate_amount: '25.0000' },
    ]);
  });

  it('show mail escaped, with its links clickable', async () => {
    const shop = await startStore();
    shop.store().keepMail({
      to: 'a@example.com',
      subject: '<i>',
      text: `<b> Open ${shop.origin}/a?b=1&c=2.`,
      html: '',
    });
    const { text } = await supertest(shop.origin).get('/demo-store/mail').expect(200);
    expect(text).toContain(`href="${shop.origin}/a?b=1&#38;c=2"`);
    expect(text).not.toMatch(/<[ib]>/);
  });

  it('serve pictures to any origin, and their own 404', async () => {
    const shop = await startStore();
    mkdirSync(shop.picturesDir);
    writeFileSync(join(shop.picturesDir, 'vase.webp'), 'picture');
    const get = (name: string): Test => supertest(shop.origin).get(`/demo-store/pictures/${name}.webp`);
    await get('vase')
      .expect(200)
      .expect('Cross-Origin-Resource-Policy', 'cross-origin')
      .expect('Cache-Control', /immutable/);
    await get('none').expect(404, /Demo Store/);
  });
});
