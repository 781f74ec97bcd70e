import { describe, expect, it } from 'vitest';
import { onePlain, placeholder, plain, productWhere, startStore } from './harness';

const DAY = 24 * 60 * 60;
const varied = productWhere(
  ({ options, variants }) =>
    variants.length > 1 &&
    variants.every(({ inStock }) => inStock) &&
    options.every((option) => option.type === 'choice' && option.makesVariants),
);

function contribution(value: unknown, more: object = {}): object {
  const selections = placeholder.options.map(({ id }) => ({ option_id: id, option_value: value }));
  return {
    product_id: placeholder.id,
    quantity: 1,
    list_price: 33.33,
    option_selections: selections,
    ...more,
  };
}

describe('carts', () => {
  it('need the token, and euros', async () => {
    const shop = await startStore();
    await shop
      .rest('post', '/v3/carts', { line_items: [onePlain] })
      .set('X-Auth-Token', 'wrong')
      .expect(401);
    await shop.rest('post', '/v3/carts', { line_items: [onePlain], currency: { code: 'USD' } }).expect(400);
    await shop.rest('post', '/v3/carts').type('json').send('{').expect(400);
  });

  it.each([
    ['no lines', []],
    ['an empty line', [{}]],
    ['an unknown product', [{ product_id: 999999, quantity: 1 }]],
    ['a missing variant', [{ product_id: varied.id, quantity: 1 }]],
    ['another product’s variant', [{ ...onePlain, variant_id: varied.variants[0]?.id }]],
    ['an unknown option', [{ ...onePlain, option_selections: [{ option_id: 1, option_value: 1 }] }]],
    ['an empty text', [contribution('')]],
    ['a number for a text', [contribution(5)]],
  ])('refuse %s with 422', async (_name, lines) => {
    const shop = await startStore();
    const reply = await shop.rest('post', '/v3/carts', { line_items: lines }).expect(422);
    expect(Object.keys(reply.body.errors)).not.toEqual([]);
  });

  it('refuse a missing required modifier and goods out of stock', async () => {
    const shop = await startStore();
    const product = productWhere(({ options }) =>
      options.some((option) => option.type === 'text' && option.required),
    );
    await shop
      .rest('post', '/v3/carts', {
        line_items: [{ product_id: product.id, variant_id: product.variants[0]?.id, quantity: 1 }],
      })
      .expect(422);
    await shop.control('patch', `/products/${plain.id}`, { inStock: false });
    await shop.rest('post', '/v3/carts', { line_items: [onePlain] }).expect(422);
  });

  it('work out the variant from the options, and merge only identical lines', async () => {
    const shop = await startStore();
    const variant = varied.variants.at(-1);
    const selections = varied.options.map((option) => ({
      option_id: option.id,
      option_value:
        option.type === 'choice' && option.values.find(({ id }) => variant?.valueIds.includes(id))?.id,
    }));
    const cart = await shop.cart([
      { product_id: varied.id, quantity: 1, option_selections: selections },
      { product_id: varied.id, quantity: 2, variant_id: variant?.id },
      contribution('1'),
      contribution('2'),
    ]);
    expect(cart.line_items.physical_items).toMatchObject([{ variant_id: variant?.id, quantity: 3 }]);
    expect(cart.line_items.digital_items).toHaveLength(2);
  });

  it('charge Cypriot tax on catalogue prices only', async () => {
    const shop = await startStore();
    await shop.control('patch', `/products/${plain.id}`, { priceCents: 1999 });
    const cart = await shop.cart([{ ...onePlain, quantity: 2 }, contribution('1')]);
    const consign = (itemId?: string): object[] => [
      {
        address: { email: 'a@example.com', country_code: 'CY' },
        line_items: [{ item_id: itemId, quantity: 1 }],
      },
    ];
    const path = `/v3/checkouts/${cart.id}/consignments`;
    await shop.rest('post', path, consign(cart.line_items.digital_items[0]?.id)).expect(422);
    const reply = await shop.rest('post', path, consign(cart.line_items.physical_items[0]?.id)).expect(200);
    expect(reply.body.data.grand_total).toBe((2 * 1918 + 3333) / 100);
  });

  it('tax each line where its consignment goes', async () => {
    const shop = await startStore();
    await shop.control('put', '/settings', { multiShipping: true }).expect(200);
    await shop.control('patch', `/products/${plain.id}`, { priceCents: 1999 });
    const cart = await shop.cart([onePlain, { ...onePlain, name: 'For Nicosia' }]);
    const consignments = ['GR', 'CY'].map((country, index) => ({
      address: { email: 'a@example.com', country_code: country },
      line_items: [{ item_id: cart.line_items.physical_items[index]?.id, quantity: 1 }],
    }));
    await shop.rest('post', `/v3/checkouts/${cart.id}/consignments`, consignments).expect(200);
    const { orderId } = (await shop.control('post', '/pay', { checkoutUrl: cart.redirect_urls.cart_url }))
      .body;
    expect((await shop.rest('get', `/v2/orders/${orderId}/products`)).body).toMatchObject([
      { price_inc_tax: '19.9900' },
      { price_inc_tax: '19.1800' },
    ]);
    expect((await shop.rest('get', `/v2/orders/${orderId}/shipping_addresses`)).body).toMatchObject([
      { country: 'Greece' },
      { country: 'Cyprus' },
    ]);
  });

  it('expire 30 days after their last change', async () => {
    const shop = await startStore();
    const cart = await shop.cart([onePlain]);
    shop.advance(29 * DAY);
    await shop.rest('put', `/v3/checkouts/${cart.id}`, { customer_message: 'Hello' }).expect(200);
    shop.advance(29 * DAY);
    await shop.rest('get', `/v3/carts/${cart.id}`).expect(200);
    shop.advance(DAY);
    await shop.rest('get', `/v3/carts/${cart.id}`).expect(404);
  });

  it('become one order that carries the guest’s edits, options and coupon', async () => {
    const shop = await startStore();
    const cart = await shop.cart([onePlain, contribution('77', { name: 'Sofa' })]);
    const checkoutUrl = cart.redirect_urls.checkout_url;
    await shop
      .control('post', '/cart-edits', { checkoutUrl, quantities: [{ productId: plain.id, quantity: 0 }] })
      .expect(200);
    const { orderId } = (
      await shop
        .control('post', '/pay', { checkoutUrl, name: 'Anna Maria Pappa', coupon: 'WELCOME10' })
        .expect(200)
    ).body;
    await shop.control('post', '/pay', { checkoutUrl }).expect(409);
    await shop.rest('get', `/v3/carts/${cart.id}`).expect(404);

    expect((await shop.rest('get', `/v2/orders/${orderId}`)).body).toMatchObject({
      cart_id: cart.id,
      status_id: 10,
      total_inc_tax: '30.0000',
      date_created: 'Wed, 01 May 2030 10:00:00 +0000',
      billing_address: { first_name: 'Anna', last_name: 'Maria Pappa' },
    });
    const lines = (await shop.rest('get', `/v2/orders/${orderId}/products`)).body;
    expect(lines).toMatchObject([
      { name: 'Sofa', total_inc_tax: '33.3300', discounted_total_inc_tax: '30.0000' },
    ]);
    expect(lines[0].product_options[0]).toMatchObject({
      product_option_id: placeholder.options[0]?.id,
      value: '77',
    });
    expect(lines[0].product_options[0].option_id).not.toBe(placeholder.options[0]?.id);
  });
});
