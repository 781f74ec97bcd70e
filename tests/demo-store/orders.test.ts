import { describe, expect, it } from 'vitest';
import { onePlain, plain, startStore, type Harness } from './harness';

const threeAt1000 = [{ productId: plain.id, quantity: 3, priceCents: 1000 }];
const certificate = {
  to_name: 'A',
  to_email: 'a@example.com',
  from_name: 'B',
  from_email: 'b@example.com',
  amount: '50.00',
};

async function books(shop: Harness): Promise<unknown> {
  return (await shop.control('get', '/orders')).body.items[0];
}

describe('the order list', () => {
  it('is 204 when empty and past its last page', async () => {
    const shop = await startStore();
    await shop.rest('get', '/v2/orders').expect(204);
    const id = await shop.order(threeAt1000);
    await shop.rest('get', '/v2/orders?limit=1').expect(200);
    await shop.rest('get', '/v2/orders?limit=1&page=2').expect(204);
    await shop.rest('get', `/v2/orders/${id}/products?page=2`).expect(204);
    await shop.rest('get', '/v2/orders?min_date_modified=soon').expect(400);
  });

  it('filters and sorts by the time of the last change', async () => {
    const shop = await startStore();
    const [first] = [await shop.order(threeAt1000), await shop.order(threeAt1000)];
    shop.advance(60);
    const third = await shop.order(threeAt1000);
    shop.advance(60);
    await shop.control('put', `/orders/${first}/status`, { statusId: 5 }).expect(200);
    const reply = await shop
      .rest('get', '/v2/orders')
      .query({ min_date_modified: 'Wed, 01 May 2030 10:01:00 +0000', sort: 'date_modified:asc' });
    expect(reply.body).toMatchObject([
      { id: third, status_id: 11 },
      { id: first, status: 'Cancelled' },
    ]);
  });
});

describe('refunds', () => {
  it('go by unit, by amount and then for all that is left, never for more', async () => {
    const shop = await startStore();
    const orderId = await shop.order(threeAt1000, { coupon: 'WELCOME10' });
    const refund = (more: object): ReturnType<Harness['control']> =>
      shop.control('post', '/refund', { orderId, ...more });
    await refund({ lines: [{ productId: plain.id, quantity: 1 }] }).expect(200);
    await refund({ amountCents: 250 }).expect(200);
    await refund({ amountCents: 1551 }).expect(422);
    await refund({ lines: [{ productId: plain.id, quantity: 3 }] }).expect(422);
    expect(await books(shop)).toMatchObject({ statusId: 14, paidCents: 2700, refundedCents: 1150 });
    const [line] = (await shop.rest('get', `/v2/orders/${orderId}/products`)).body;
    expect(line).toMatchObject({ quantity_refunded: 1, refund_amount: '0.0000' });

    await refund({}).expect(200);
    await refund({}).expect(409);
    expect(await books(shop)).toMatchObject({ statusId: 4, refundedCents: 2700 });
    expect((await shop.rest('get', `/v3/orders/${orderId}/payment_actions/refunds`)).body.data).toMatchObject(
      [
        {
          total_amount: 9,
          items: [{ item_type: 'PRODUCT', item_id: line.id, quantity: 1, requested_amount: null }],
        },
        { total_amount: 2.5, items: [{ item_type: 'ORDER', requested_amount: 2.5 }] },
        { total_amount: 15.5, items: [{ item_type: 'PRODUCT', quantity: 2 }] },
      ],
    );
  });

  it('return part of a line’s price without its units', async () => {
    const shop = await startStore();
    const orderId = await shop.order(threeAt1000);
    await shop
      .control('post', '/refund', { orderId, lines: [{ productId: plain.id, amountCents: 1 }] })
      .expect(200);
    expect(await books(shop)).toMatchObject({ lines: [{ refundedQuantity: 0, refundedCents: 1 }] });
  });

  it('need a payment', async () => {
    const shop = await startStore();
    await shop
      .control('post', '/refund', { orderId: await shop.order(threeAt1000, { statusId: 7 }) })
      .expect(409);
  });
});

describe('gift certificates', () => {
  it('have unique codes cut to 20 characters, and a balance that falls', async () => {
    const shop = await startStore();
    const code = 'ABCDEFGHIJ0123456789';
    await shop.rest('get', `/v2/gift_certificates?code=${code}`).expect(204);
    const created = await shop
      .rest('post', '/v2/gift_certificates', { ...certificate, code: `${code}X` })
      .expect(201);
    expect(created.body).toMatchObject({ code, amount: '50.0000' });
    await shop.rest('post', '/v2/gift_certificates', { ...certificate, code: `${code}Y` }).expect(409);

    await shop.order(threeAt1000, { giftCertificate: code });
    const second = await shop.order(threeAt1000, { giftCertificate: code });
    expect((await shop.rest('get', `/v2/orders/${second}`)).body.gift_certificate_amount).toBe('20.0000');
    expect((await shop.rest('get', `/v2/gift_certificates/${created.body.id}`)).body.balance).toBe('0.0000');
    await shop.control('post', '/orders', { lines: threeAt1000, giftCertificate: code }).expect(422);
  });
});

it('keeps its state over a restart, but not its faults', async () => {
  const shop = await startStore();
  const { hash } = shop.store();
  const cart = await shop.cart([onePlain]);
  const orderId = await shop.order(threeAt1000);
  await shop.control('post', '/refund', { orderId, amountCents: 100 });
  await shop.rest('post', '/v2/gift_certificates', certificate);
  await shop.rest('post', '/v3/hooks', {
    scope: 'store/order/created',
    destination: shop.origin,
    is_active: false,
  });
  await shop.control('patch', `/products/${plain.id}`, { priceCents: 500 });
  shop.store().keepMail({ to: 'a@example.com', subject: 'Hello', text: 'Hi', html: '' });
  await shop.control('put', '/faults', { down: true });

  await shop.restart();

  expect(shop.store().hash).toBe(hash);
  expect(await books(shop)).toMatchObject({ id: orderId, refundedCents: 100 });
  expect((await shop.rest('get', `/v3/carts/${cart.id}`)).body.data.cart_amount).toBe(5);
  expect((await shop.rest('get', '/v3/hooks')).body.data).toHaveLength(1);
  expect((await shop.control('get', '/certificates')).body.items).toMatchObject([{ amountCents: 5000 }]);
  expect((await shop.control('get', '/mail')).body.items).toEqual([
    { to: 'a@example.com', subject: 'Hello', text: 'Hi' },
  ]);
  await shop
    .control('post', '/pay', { checkoutUrl: cart.redirect_urls.cart_url })
    .expect(200, { orderId: orderId + 1 });
});
