import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { sharedSite } from '../support/site';
import { goods, homeAddress, pay, setStatus } from '../support/steps';

const site = sharedSite();
const store = () => site.doro.ctx.store;
const depot = { address: 'Αποθήκης 1', city: 'Αθήνα', zip: '104 31', country: 'GR' };
const pans = (quantity, more = {}) => ({
  kind: 'product',
  productId: goods.pan50,
  variantId: null,
  options: [],
  quantity,
  ...more,
});
const loseReply = (method, path) => site.faults({ rules: [{ method, path, fault: 'lost-reply' }] });

async function paidPans(quantity) {
  const { orderId } = await site.control('post', '/orders', {
    lines: [{ productId: goods.pan50, quantity }],
    shipTo: depot,
  });
  const lineId = (await store().order(orderId)).lines[0].id;
  const delivery = (units, carrier = null) => ({
    deliveryId: randomUUID(),
    lines: [{ lineId, quantity: units }],
    carrier,
  });
  return { orderId, lineId, delivery };
}

test('a shipment is recorded once, although its reply is lost, and never for more than is unshipped', async () => {
  const { orderId, delivery } = await paidPans(3);
  expect(await store().shipments(orderId)).toEqual([]);
  const first = delivery(2, 'ACS Courier');
  await loseReply('POST', '/shipments');
  await expect(store().recordShipment(orderId, first)).rejects.toThrow('no reply');
  await store().recordShipment(orderId, first);
  expect(await store().shipments(orderId)).toMatchObject([
    { ...first, shipTo: depot, trackingNumber: null, trackingUrl: null },
  ]);
  expect(await store().order(orderId)).toMatchObject({
    statusId: 3,
    paymentStatus: 'paid',
    lines: [{ quantityShipped: 2, shipTo: depot }],
  });
  await expect(store().recordShipment(orderId, delivery(2))).rejects.toThrow('fewer units');
  await store().recordShipment(orderId, delivery(1));
  expect(await store().order(orderId)).toMatchObject({ statusId: 2, paymentStatus: 'paid' });
});

test.each(['Speedex', 'Γενική Ταχυδρομική', 'Ο ξάδερφος με το βανάκι'])(
  'the carrier "%s" is accepted',
  async (carrier) => {
    const { orderId, delivery } = await paidPans(1);
    await store().recordShipment(orderId, delivery(1, carrier));
    expect(await store().shipments(orderId)).toMatchObject([{ carrier }]);
  },
);

test('units that staff moved to the holding address can still be dispatched, once', async () => {
  const { orderId, lineId, delivery } = await paidPans(3);
  await site.control('post', '/ship', { orderId, items: [{ lineId, quantity: 2 }] });
  const all = delivery(3);
  await store().recordShipment(orderId, all);
  await store().recordShipment(orderId, all);
  expect(await store().shipments(orderId)).toMatchObject([
    { deliveryId: null, shipTo: depot, lines: [{ quantity: 2 }] },
    { deliveryId: all.deliveryId, lines: [{ quantity: 1 }] },
    { deliveryId: all.deliveryId, lines: [{ quantity: 2 }] },
  ]);
});

test('a dispatch does not make a disputed order paid again', async () => {
  const { orderId, delivery } = await paidPans(1);
  await setStatus(site, orderId, 13);
  await store().recordShipment(orderId, delivery(1));
  expect(await store().order(orderId)).toMatchObject({ paymentStatus: 'undone', isDisputed: true });
});

test("a shipment's event names its order", () => {
  const event = { scope: 'store/shipment/created', data: { type: 'shipment', id: 7, orderId: 120 } };
  expect(store().traits.orderInWebhook(event)).toEqual({ id: 120, cartId: null, about: 'change' });
});

test('exchanges are noted once each, and their count never falls', async () => {
  const { orderId, lineId } = await paidPans(3);
  expect(await store().exchanges(orderId)).toEqual({});
  await loseReply('POST', '/metafields');
  await expect(store().recordExchanges(orderId, { [lineId]: 1 }, 'One.')).rejects.toThrow('no reply');
  await store().recordExchanges(orderId, { [lineId]: 2 }, 'Two.');
  await store().recordExchanges(orderId, { [lineId]: 1 }, 'One.');
  expect(await store().exchanges(orderId)).toEqual({ [lineId]: 2 });
  expect((await store().order(orderId)).staffNotes).toBe('One.\nTwo.');
});

test('a coupon is spent once, beside a certificate', async () => {
  const coupon = {
    code: 'LIST-1',
    name: 'Completion',
    amountCents: 500,
    minPurchaseCents: 10_000,
    productIds: [goods.pan50],
    expiresAt: '2037-01-01T00:00:00.000Z',
  };
  const person = { name: 'Owner', email: 'owner@example.com' };
  await store().createCertificate({ code: 'CARD-1', amountCents: 20_000, to: person, from: person });
  await store().saveCoupon(coupon);
  await store().saveCoupon({ ...coupon, amountCents: 1000 });
  const [small, cart, twin] = await Promise.all(
    [1, 2, 2].map((units) => store().createCart('el', [pans(units)])),
  );
  expect(await store().applyCoupon(small.id, coupon.code)).toBe(false);
  for (const { id } of [cart, twin]) expect(await store().applyCoupon(id, coupon.code)).toBe(true);
  expect(await store().applyCertificate('el', cart.id, 'NO-SUCH')).toBe(false);
  expect(await store().applyCertificate('el', cart.id, 'CARD-1')).toBe(true);

  expect((await store().order(await pay(site, cart))).totalCents).toBe(9000);
  expect((await store().order(await pay(site, twin))).totalCents).toBe(10_000);
  expect((await store().certificate('CARD-1')).balanceCents).toBe(11_000);
  await store().saveCoupon(coupon);
  expect(await store().coupon(coupon.code)).toEqual({ uses: 1 });
  expect(await store().coupon('LIST')).toBeNull();
  expect((await site.control('get', '/coupons')).items).toMatchObject([{ amountCents: 1000 }]);
});

test('a sale at the till is a paid order that its reference finds', async () => {
  const shipTo = {
    ...homeAddress,
    firstName: 'Γιώργος',
    lastName: 'Π.',
    company: null,
    email: 'g@example.com',
  };
  const money = { kind: 'contribution', productId: goods.sofa, variantId: 7, ordinal: 2, name: 'Sofa' };
  const sale = {
    giverName: 'Θεία Ελένη',
    message: 'Να ζήσετε',
    staffNotes: 'Receipt 12',
    mark: 'ours',
    shop: { address: null, email: 'shop@example.com' },
    lines: [pans(2, { shipTo }), { ...money, amountCents: 1999 }],
  };
  await loseReply('POST', '/v2/orders');
  await expect(
    store().createPaidOrder('el', { ...sale, reference: 'sale-1', isTakenAway: false }),
  ).rejects.toThrow('no reply');
  const ids = await store().orderIdsOfReference('sale-1');
  expect(ids).toHaveLength(1);
  expect(await store().order(ids[0])).toMatchObject({
    reference: 'sale-1',
    cartId: null,
    statusId: 11,
    staffNotes: expect.stringMatching(/^Receipt 12\n/),
    buyer: { name: 'Θεία Ελένη', email: 'shop@example.com', message: 'Να ζήσετε' },
    lines: [
      { totalCents: 10_000, shipTo: { address: homeAddress.address } },
      { ...money, totalCents: 1999 },
    ],
  });
  expect(await store().markOf(await store().order(ids[0]))).toBe('ours');
  const taken = await store().createPaidOrder('el', { ...sale, reference: 'sale-2', isTakenAway: true });
  expect((await store().order(taken)).lines[0].shipTo.name).toBe('Θεία Ελένη');
});

test('unsubscribing removes one address and no other', async () => {
  for (const email of ['a@example.com', 'b@example.com']) await store().subscribe('en', email);
  for (const email of ['a@example.com', 'a@example.com', '']) await store().unsubscribe(email);
  expect((await site.control('get', '/subscribers')).items).toMatchObject([{ email: 'b@example.com' }]);
});
