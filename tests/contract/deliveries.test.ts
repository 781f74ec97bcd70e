import { expect, test } from 'vitest';
import { batchesOf } from '#server/platform/batches';
import { holdingList, shipmentsAt } from '../support/receiving';
import { days, minutes, startSite } from '../support/site';
import {
  bodyOf,
  expectFieldError,
  expectProblem,
  goods,
  homeAddress,
  refund,
  setStatus,
} from '../support/steps';

async function setUp(fields = {}) {
  const site = await startSite();
  const list = await holdingList(site, fields);
  const pan = await list.add({ productId: goods.pan50, quantity: 20 });
  const refundUnits = (gift, quantity) =>
    refund(site, gift.orderId, { lines: [{ orderProductId: Number(gift.id.split('-')[1]), quantity }] });
  return { site, list, pan, refundUnits };
}

test("a unit's place comes from its order's own address, and no later setting moves it", async () => {
  const { site, list, pan } = await setUp();
  const held = await list.bought(pan);
  const brought = await list.bought(pan, 1, {
    shipTo: { address: 'Ερμού 9', city: 'Βόλος', zip: '38221', country: 'GR' },
  });
  const retyped = await list.bought(pan, 1, {
    shipTo: { address: 'ΟΔΟΣ  ΕΛΙΑΣ 14', city: 'Thessaloniki', zip: '546 24', country: 'GR' },
  });
  bodyOf(
    await list.owner.patch(list.path, {
      delivery: 'address',
      homeAddress: { ...homeAddress, address: 'Νέα Οδός 1' },
    }),
  );
  const sentOn = await list.bought(pan);
  for (const { orderId } of [held, retyped]) await setStatus(site, orderId, 10);
  expect(await Promise.all([held, brought, retyped, sentOn].map(list.placesOf))).toEqual([
    { held: 1 },
    { elsewhere: 1 },
    { direct: 1 },
    { requested: 1 },
  ]);
  expect(JSON.stringify(await list.gifts())).not.toContain('Ερμού');
  expect(bodyOf(await list.owner.get(`${list.path}/gifts?place=direct`)).items).toHaveLength(1);

  const { key } = bodyOf(await list.owner.post(`${list.path}/keys`, { name: 'Partner' }));
  const seenByKey = await site
    .client({ headers: { authorization: `Bearer ${key}` } })
    .get(`${list.path}/gifts?place=held`);
  expect([bodyOf(seenByKey).items.length, seenByKey.text.includes('"units":')]).toEqual([4, false]);
});

test('a delivery goes out as one shipment for each order, even when replies are lost, and the owner gets the tracking', async () => {
  const { site, list, pan } = await setUp();
  const [first, second] = [await list.bought(pan, 2), await list.bought(pan)];
  const delivery = bodyOf(await list.request(), 201);
  expect(delivery).toMatchObject({
    status: 'requested',
    address: { zip: '54624' },
    recipient: 'Γιώργος Παπαδόπουλος',
  });
  expect(await site.command('deliveries')).toContain(`2 × ${first.name}`);

  await site.faults({ rules: [{ method: 'POST', path: 'shipments', fault: 'lost-reply', times: 2 }] });
  await list.dispatch(delivery, { carrier: 'ACS', trackingNumber: '7400123456' });
  for (let turn = 0; turn < 3; turn++) await site.advance(minutes);
  await expect(list.dispatch(delivery)).rejects.toThrow('dispatched or cancelled');
  expect(await shipmentsAt(site)).toMatchObject([
    { orderId: first.orderId, trackingNumber: null, items: [{ quantity: 2 }] },
    { orderId: second.orderId, items: [{ quantity: 1 }] },
  ]);
  expect(await list.placesOf(first)).toEqual({ dispatched: 2 });
  const [{ trackingUrl }] = await list.deliveries();
  expect(trackingUrl).toBe('https://www.aftership.com/track/acscourier/7400123456');
  expect((await list.mail()).filter(({ subject }) => subject.includes('on their way'))).toEqual([
    expect.objectContaining({ text: expect.stringContaining(trackingUrl) }),
  ]);
  expect(await site.command('deliveries')).toBe('No deliveries are waiting.');
});

test('an owner changes or cancels a delivery until staff start on it, and it does not leave early', async () => {
  const { site, list, pan } = await setUp();
  const gift = await list.bought(pan, 3);
  const first = bodyOf(await list.request(gift, 2));
  bodyOf(await list.owner.delete(`${list.path}/deliveries/${first.id}`), 204);
  const delivery = bodyOf(await list.request(gift, 2, { method: 'pickup' }));
  const path = `${list.path}/deliveries/${delivery.id}`;
  const change = { method: 'address', notBefore: '2027-03-10', lines: [{ giftId: gift.id, quantity: 3 }] };
  expect(bodyOf(await list.owner.put(path, change))).toMatchObject({
    address: { zip: '54624' },
    lines: [{ quantity: 3 }],
  });
  await list.prepare(delivery);
  expectProblem(await list.owner.put(path, change), 409, 'delivery_started');
  expectProblem(await list.owner.delete(path), 409, 'delivery_started');
  await expect(list.dispatch(delivery)).rejects.toThrow('not to leave yet');
  await site.advance(9 * days);
  await list.dispatch(delivery);
  expect(await list.placesOf(gift)).toEqual({ dispatched: 3 });
});

test("a request for too much, for another list's gift or with a bad address changes nothing", async () => {
  const { site, list, pan } = await setUp();
  expectProblem(await list.request(), 409, 'nothing_held');
  const gift = await list.bought(pan, 2);
  const other = await holdingList(site);
  const line = { giftId: gift.id, quantity: 2 };
  expectProblem(await list.request(gift, 3), 409, 'not_enough_held', { remaining: 2 });
  expectProblem(await list.request(gift, 1, { lines: [line, line] }), 409, 'not_enough_held');
  expectProblem(await other.request(gift), 404, 'gift_not_found');
  expectProblem(await other.exchange(gift), 404, 'gift_not_found');
  expectProblem(await list.request({ id: '99999999999-1' }), 404, 'gift_not_found');
  expectFieldError(
    await list.request(gift, 1, { address: { ...homeAddress, zip: '1234' } }),
    'address.zip',
    'invalid_postcode',
  );
  expectFieldError(await list.request(gift, 1, { notBefore: '2027-02-28' }), 'notBefore', 'in_the_past');
  expect([await list.deliveries(), await list.placesOf(gift)]).toEqual([[], { held: 2 }]);
  const { id } = bodyOf(await list.request());
  expectProblem(await other.owner.delete(`${other.path}/deliveries/${id}`), 404, 'delivery_not_found');
});

test('a refund takes held units first, then those of a delivery, where staff see it', async () => {
  const { list, pan, refundUnits } = await setUp();
  const gift = await list.bought(pan, 4);
  await list.dispatch(bodyOf(await list.request(gift, 2)));
  await refundUnits(gift, 1);
  expect(await list.placesOf(gift)).toEqual({ dispatched: 2, held: 1 });

  const other = await list.bought(pan, 3);
  const delivery = bodyOf(await list.request(other, 2));
  await list.prepare(delivery);
  const now = async () => (await list.deliveries()).find(({ id }) => id === delivery.id);
  await refundUnits(other, 2);
  expect(await now()).toMatchObject({ status: 'preparing', lines: [{ quantity: 1, refundedQuantity: 1 }] });
  await refundUnits(other, 1);
  expect([(await now()).status, (await list.mail()).at(-1).subject]).toEqual([
    'cancelled',
    'Your delivery was cancelled',
  ]);
});

test('a move to the holding address leaves a unit held, and any other shipment is a dispatch', async () => {
  const { site, list, pan } = await setUp();
  const [moved, sent] = [await list.bought(pan), await list.bought(pan)];
  bodyOf(await list.request(sent));
  await site.control('post', '/ship', { orderId: moved.orderId });
  await site.control('post', '/ship', {
    orderId: sent.orderId,
    trackingNumber: 'X1',
    to: { address: 'Οδός Ελιάς 14', city: 'Θεσσαλονίκη', zip: '54624', country: 'GR' },
  });
  await site.settle();
  expect([await list.placesOf(moved), await list.placesOf(sent)]).toEqual([{ held: 1 }, { dispatched: 1 }]);
  expect(await list.deliveries()).toMatchObject([{ status: 'dispatched', trackingNumber: 'X1' }]);
  await list.dispatch(bodyOf(await list.request()));
  expect([await list.placesOf(moved), await site.flags()]).toEqual([{ dispatched: 1 }, []]);
});

test("a delivery that staff ship from the store's panel, order by order, is shown as sent and mailed each time", async () => {
  const { site, list, pan } = await setUp();
  const gifts = [await list.bought(pan, 2), await list.bought(pan)];
  bodyOf(await list.request());
  const ship = async ({ orderId }, trackingNumber) => {
    await site.control('post', '/ship', {
      orderId,
      trackingNumber,
      to: { ...homeAddress, phone: undefined },
    });
    await site.settle();
    await site.command('resync', String(orderId));
    return (await list.deliveries())
      .map(
        (each) => `${each.status} ${each.trackingNumber} ${each.lines.map((line) => line.quantity).join('')}`,
      )
      .sort();
  };
  expect(await ship(gifts[0], 'X1')).toEqual(['dispatched X1 2', 'requested null 1']);
  expect(await ship(gifts[1], 'X2')).toEqual(['dispatched X1 2', 'dispatched X2 1']);
  const sent = (await list.mail()).filter(({ subject }) => subject === 'Your gifts are on their way');
  expect(sent.map(({ text }) => /X\d/.exec(text)?.[0])).toEqual(['X1', 'X2']);
});

test('after the address is corrected, each delivery that has not left is offered the new one', async () => {
  const { list, pan } = await setUp();
  const gift = await list.bought(pan, 3);
  const waiting = bodyOf(await list.request(gift, 1, { phone: '6911111111' }));
  const packed = bodyOf(await list.request(gift));
  await list.prepare(packed);
  bodyOf(await list.request(gift, 1, { method: 'pickup' }));
  const differences = async () => bodyOf(await list.owner.get(`${list.path}/address-differences`)).items;
  const readdress = ({ id }) => list.owner.post(`${list.path}/deliveries/${id}/readdress`);
  expect(await differences()).toEqual([]);

  const address = 'Οδός Ελιάς 41';
  bodyOf(await list.owner.patch(list.path, { homeAddress: { ...homeAddress, address } }));
  expect(await differences()).toHaveLength(2);
  expect(bodyOf(await readdress(waiting))).toMatchObject({ address: { address }, phone: '+306911111111' });
  expectProblem(await readdress(packed), 409, 'delivery_started');
  expect(await differences()).toMatchObject([
    { deliveryId: packed.id, isStarted: true, listAddress: { address } },
  ]);
});

test('recording a shipment never makes a disputed order paid again', async () => {
  const { site, list, pan } = await setUp();
  const gift = await list.bought(pan);
  const delivery = bodyOf(await list.request());
  await site.faults({ webhooks: 'drop' });
  await setStatus(site, gift.orderId, 13);
  await list.dispatch(delivery);
  await site.advance(minutes);
  expect([await shipmentsAt(site), await list.placesOf(gift)]).toEqual([[], {}]);
  await setStatus(site, gift.orderId, 11);
  await site.advance(minutes);
  expect([(await shipmentsAt(site)).length, await list.placesOf(gift)]).toEqual([1, { dispatched: 1 }]);
});

test('bulky goods make a delivery of their own to the equipment address', async () => {
  const { list, pan } = await setUp({ equipmentAddress: { ...homeAddress, address: 'Αποθήκη 5' } });
  await list.bought(pan);
  const sofa = await list.bought(await list.add({ productId: goods.sofa }));
  const { address, otherDeliveryIds } = bodyOf(await list.request());
  expect(address.address).toBe(homeAddress.address);
  expect((await list.deliveries()).find(({ id }) => id === otherDeliveryIds[0])).toMatchObject({
    address: { address: 'Αποθήκη 5' },
    lines: [{ giftId: sofa.id }],
  });
});

test('what was bought still counts once it has left the list or the store', async () => {
  const { site, list, pan } = await setUp();
  const teapot = await list.add({ productId: goods.teapot });
  await list.bought(pan, 2);
  await list.bought(teapot);
  bodyOf(await list.owner.delete(`${list.path}/items/${pan.id}`));
  await site.control('patch', `/products/${goods.teapot}`, { visible: false });
  await site.advance(2 * minutes);
  expect(await list.statistics()).toMatchObject({ purchased: { total: 3 }, available: { total: 0 } });
});

test('more lines than one delivery may hold are split over several', { timeout: 120_000 }, async () => {
  const site = await startSite();
  const list = await holdingList(site);
  await list.bought(await list.add({ productId: goods.pan50 }));
  // Three thousand checkouts would take minutes, so the one paid line is copied.
  const copies = Array.from({ length: 3000 }, (_, index) => 10_000 + index);
  for (const [table, key] of [
    ['order_lines', 'line_id'],
    ['line_places', 'line_id'],
    ['ledger', 'order_line_id'],
  ]) {
    const row = await site.db.selectFrom(table).selectAll().executeTakeFirstOrThrow();
    delete row.id;
    for (const batch of batchesOf(copies, 500))
      await site.db
        .insertInto(table)
        .values(batch.map((id) => ({ ...row, [key]: id })))
        .execute();
  }
  const first = bodyOf(await list.request(), 201);
  expect([first.lines.length, first.otherDeliveryIds.length]).toEqual([3000, 1]);
  expect((await list.receiving()).units).toMatchObject({ held: 0, requested: 3001 });
});
