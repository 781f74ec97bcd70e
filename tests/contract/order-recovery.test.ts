import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withReceiving } from '../support/receiving';
import { days, minutes, startSite } from '../support/site';
import { bodyOf, expectProblem, goods, hire, openList, pay, refund } from '../support/steps';

/** Answers with the function that goes back to this moment. */
async function backUp(site) {
  const file = join(site.dataDir, 'backup');
  await site.command('backup', file);
  await site.advance(minutes);
  return async ({ settled = true } = {}) => {
    await site.advance(minutes);
    await site.stop();
    await site.command('restore', file);
    await site.start({ settled });
  };
}

const alertsOf = (site) => site.command('flags');
const card = { giverName: 'Θεία Ελένη', wishes: 'Να ζήσετε!' };
const give = async (site, list, line, payment = {}) =>
  pay(site, bodyOf(await list.checkout([line], site.anonymous, card), 201), payment);

async function listWithGifts() {
  const site = await startSite();
  const list = withReceiving(site, await openList(site));
  const pan = await list.add({ productId: goods.pan50 });
  const toolbox = await list.add({ productId: goods.toolbox100, kind: 'group' });
  return { site, list, pan, toolbox };
}

test('a product, a group gift and a till sale that a restore forgot are back on their list, and cannot be sold again', async () => {
  const { site, list, pan, toolbox } = await listWithGifts();
  const teapot = await list.add({ productId: goods.teapot });
  const [clerk, manager] = [await hire(site, 'desk'), await hire(site, 'manager')];
  const restore = await backUp(site);
  await give(site, list, { itemId: pan.id });
  await give(site, list, { itemId: toolbox.id, amountCents: 10_000 });
  const sale = { lines: [{ itemId: teapot.id }], ...card, receipt: 'Α-17', takenAway: true };
  const { orderId } = bodyOf(await clerk.post(`/staff${list.path}/sales`, sale), 201);
  await site.control('post', '/orders', { lines: [{ productId: goods.pan50, quantity: 1 }] });
  await restore();

  expect(await list.gifts()).toMatchObject([card, card, card]);
  expect((await list.receiving()).units).toMatchObject({ held: 1, elsewhere: 1 });
  for (const line of [{ itemId: pan.id }, { itemId: teapot.id }, { itemId: toolbox.id, amountCents: 500 }])
    expectProblem(await list.checkout([line]), 409, 'not_enough_left');
  expect(JSON.stringify(bodyOf(await manager.get('/staff/till-days')))).toContain('Α-17');
  expect(bodyOf(await clerk.post(`/staff${list.path}/sales`, sale))).toMatchObject({ orderId });
  expect(await site.flags()).toEqual([]);
  expect((await list.mail()).filter(({ subject }) => subject.includes('A new gift'))).toHaveLength(3);
  expect(await site.mailTo('guest@example.com')).toHaveLength(2);
});

test('nothing is sold until the orders since the backup have been read', async () => {
  const { site, list, pan, toolbox } = await listWithGifts();
  const restore = await backUp(site);
  await give(site, list, { itemId: pan.id });
  await restore({ settled: false });
  await site.faults({ rules: [{ path: '/metafields', fault: '500', times: 3 }] });
  await site.settle();
  expectProblem(await list.checkout([{ itemId: pan.id }]), 503, 'selling_paused');
  await site.advance(minutes);
  expectProblem(await list.checkout([{ itemId: pan.id }]), 409, 'not_enough_left');
  bodyOf(await list.checkout([{ itemId: toolbox.id, amountCents: 500 }]), 201);
});

test('an order that stays unreadable goes into an alert, and does not keep the shop shut', async () => {
  const { site, list, pan, toolbox } = await listWithGifts();
  const restore = await backUp(site);
  await give(site, list, { itemId: pan.id });
  await restore({ settled: false });
  await site.faults({ rules: [{ method: 'GET', path: '/metafields', fault: '403', times: 999 }] });
  for (let tries = 0; tries < 11; tries++) await site.advance(minutes);
  expect(await site.flags()).toEqual(['order-unread']);
  bodyOf(await list.checkout([{ itemId: toolbox.id, amountCents: 500 }]), 201);
  await site.faults({ rules: [] });
  await site.advance(5 * minutes);
  expect([await site.flags(), (await list.item(pan)).purchased]).toEqual([[], 1]);
});

test('a forgotten cart that is paid later is credited, and flagged if its gift has gone meanwhile', async () => {
  const { site, list, pan } = await listWithGifts();
  const restore = await backUp(site);
  const forgotten = bodyOf(await list.checkout([{ itemId: pan.id }], site.anonymous, card), 201);
  await restore();
  await list.buy([{ itemId: pan.id }]);
  await pay(site, forgotten);
  expect(await list.item(pan)).toMatchObject({ purchased: 2 });
  expect(await site.flags()).toEqual(['gift-given-twice']);
  expect(bodyOf(await site.anonymous.get(`/checkouts/${forgotten.id}`)).status).toBe('paid');
});

test('a forgotten bank transfer holds its gift again', async () => {
  const { site, list, pan } = await listWithGifts();
  const restore = await backUp(site);
  await give(site, list, { itemId: pan.id }, { statusId: 7 });
  await restore();
  expect(await list.item(pan)).toMatchObject({ held: 1, available: 0 });
});

test("the owner's own order is recovered as theirs, and is no gift", async () => {
  const { site, list, pan } = await listWithGifts();
  const restore = await backUp(site);
  await pay(site, bodyOf(await list.complete([{ itemId: pan.id, quantity: 1 }]), 201));
  await restore();
  expect([(await list.item(pan)).purchased, await list.gifts()]).toEqual([1, []]);
});

test('an order for a forgotten list is in an alert with all that its mark says, until it is refunded', async () => {
  const site = await startSite();
  await openList(site);
  const restore = await backUp(site);
  const list = await openList(site, { name: 'Η βάφτιση' });
  const [pan, money] = [await list.add({ productId: goods.pan50 }), await list.add({ kind: 'giftCard' })];
  await list.give(money, 3000);
  bodyOf(await list.collect(money));
  const orderId = await give(site, list, { itemId: pan.id });
  await restore();
  expect(await site.flags()).toEqual(['forgotten-order', 'forgotten-order']);
  const alerts = await alertsOf(site);
  for (const fact of [
    orderId,
    list.listNumber,
    list.name,
    pan.name,
    ...Object.values(card),
    'paid €30.00 in gift cards',
  ])
    expect(alerts).toContain(String(fact));
  await refund(site, orderId);
  await site.advance(minutes);
  expect(await site.flags()).toEqual(['forgotten-order']);

  await site.command('flags', 'resolve', /forgotten-order:\d+/.exec(await alertsOf(site))[0]);
  await site.advance(31 * days);
  expect(
    await site.db.selectFrom('flags').select('key').where('kind', '=', 'forgotten-order').execute(),
  ).toEqual([]);
});

test('an order for a forgotten gift is in an alert, and is credited once the gift is listed again', async () => {
  const { site, list } = await listWithGifts();
  const restore = await backUp(site);
  const teapot = await list.add({ productId: goods.teapot });
  const orderId = await give(site, list, { itemId: teapot.id });
  await restore();
  expect(await alertsOf(site)).toMatch(new RegExp(`${orderId}.*${teapot.name}.*${card.giverName}`));
  const again = await list.add({ productId: goods.teapot });
  await site.command('resync', String(orderId));
  await site.settle();
  expect([await site.flags(), (await list.item(again)).purchased]).toEqual([[], 1]);
});

test("at a store that drops a cart's mark with the cart, the labels lead back to the list", async () => {
  const { site, list, pan, toolbox } = await listWithGifts();
  await site.control('put', '/settings', { keepsCartMetafields: false });
  const restore = await backUp(site);
  await give(site, list, { itemId: pan.id });
  await give(site, list, { itemId: toolbox.id, amountCents: 2500 });
  await restore();
  expect(await list.items()).toMatchObject([{ fundedCents: 2500 }, { purchased: 1 }]);
  expect((await list.receiving()).units).toMatchObject({ held: 1 });
});

test('a mark that this installation did not sign credits nothing', async () => {
  const { site, list, pan } = await listWithGifts();
  const restore = await backUp(site);
  await give(site, list, { itemId: pan.id });
  await restore({ settled: false });
  site.doro.ctx.secrets.cardCode = 'another installation';
  await site.settle();
  expect(await list.gifts()).toEqual([]);
});

test('a cart that could not be marked is never handed out, and a lost reply to the mark does no harm', async () => {
  const { site, list, pan } = await listWithGifts();
  await site.faults({ rules: [{ path: '/metafields', fault: '500', times: 3 }] });
  expectProblem(await list.checkout([{ itemId: pan.id }]), 503, 'store_unavailable');
  await site.faults({ rules: [{ path: '/metafields', fault: 'lost-reply' }] });
  bodyOf(await list.checkout([{ itemId: pan.id }]), 201);
});

test('money that was collected after the backup does not show as waiting', async () => {
  const { site, list, toolbox } = await listWithGifts();
  await list.give(toolbox, 3000);
  const restore = await backUp(site);
  const { code } = bodyOf(await list.collect(toolbox));
  await restore();
  expect(await list.money()).toMatchObject({
    statement: { balanceCents: 0 },
    items: [{ cards: [{ code }] }],
  });
});

test('a delivery that left after the backup cannot be sent again before that is known', async () => {
  const { site, list, pan } = await listWithGifts();
  const delivery = bodyOf(await list.request(await list.bought(pan)), 201);
  const restore = await backUp(site);
  await list.dispatch(delivery);
  await restore({ settled: false });
  await expect(list.dispatch(delivery)).rejects.toThrow('still being read');
  await site.settle();
  expect(await list.deliveries()).toMatchObject([{ status: 'dispatched' }]);
});

test('a checkout that went missing while the server was off, as with a disk snapshot, is found without `restore`', async () => {
  const { site, list, pan } = await listWithGifts();
  await site.faults({ webhooks: 'drop' });
  await give(site, list, { itemId: pan.id });
  for (const table of ['checkout_lines', 'checkouts']) await site.db.deleteFrom(table).execute();
  await site.stop();
  site.now += 10 * minutes;
  await site.start({ settled: false });
  expectProblem(await list.checkout([{ itemId: pan.id }]), 409, 'not_enough_left');
  expect(await list.gifts()).toMatchObject([card]);
});

test('an order that was attached after the backup is on its list again', async () => {
  const { site, list, pan } = await listWithGifts();
  const { orderId } = await site.control('post', '/orders', {
    lines: [{ productId: goods.pan50, quantity: 1 }],
  });
  await site.advance(10 * minutes);
  const restore = await backUp(site);
  await site.command('attach', String(orderId), list.id);
  await site.advance(minutes);
  await restore();
  expect(await list.item(pan)).toMatchObject({ purchased: 1 });
});

test.each([
  ['took', [], 'used'],
  ['refused', [{ method: 'POST', path: '/coupons', fault: '500', times: 9 }], null],
])(
  "an owner's forgotten order whose coupon the store %s leaves the discount as it really is",
  async (_how, rules, obstacle) => {
    const site = await startSite({ COMPLETION_DISCOUNT_MIN_RECEIVED: '0' });
    const list = withReceiving(site, await openList(site, { eventDate: '2027-03-02' }));
    const pan = await list.add({ productId: goods.pan50, quantity: 2 });
    await site.advance(3 * days);
    const restore = await backUp(site);
    await site.faults({ rules });
    await pay(site, bodyOf(await list.complete([{ itemId: pan.id, quantity: 1 }]), 201));
    await restore();
    expect(bodyOf(await list.owner.get(`${list.path}/completion-offer`)).discount).toMatchObject({
      obstacle,
    });
  },
);

test("a gift with neither mark nor label is in an alert, and a shopper's own label credits nothing", async () => {
  const { site, list, pan } = await listWithGifts();
  await site.control('put', '/settings', { keepsCartMetafields: false });
  const restore = await backUp(site);
  const shipTo = { address: 'Ερμού 9', city: 'Βόλος', zip: '38221', country: 'GR' };
  const orderId = await give(site, list, { itemId: pan.id }, { shipTo });
  await site.control('post', '/orders', { lines: [{ productId: goods.pan50, quantity: 1 }], shipTo });
  await restore();
  expect([await site.flags(), await list.gifts()]).toEqual([['forgotten-order'], []]);
  expect(await alertsOf(site)).toContain(`Order ${orderId} is for a list of ${list.ownerName}`);
});

test('the poll does not read again what the catch-up has read', async () => {
  const { site, list, pan, toolbox } = await listWithGifts();
  const restore = await backUp(site);
  const early = await give(site, list, { itemId: pan.id });
  await site.advance(30 * minutes);
  await give(site, list, { itemId: toolbox.id, amountCents: 500 });
  await restore();
  await site.advance(minutes);
  expect(await site.storeCalls(`/orders/${early}`)).toHaveLength(1);
});
