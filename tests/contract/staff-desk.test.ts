import { expect, test } from 'vitest';
import { holdingList, shipmentsAt } from '../support/receiving';
import { days, minutes, startSite } from '../support/site';
import {
  bodyOf,
  expectFieldError,
  expectProblem,
  goods,
  hire,
  homeAddress,
  openList,
  refund,
} from '../support/steps';

async function setUp(fields = {}) {
  const site = await startSite();
  const [clerk, manager, list] = [
    await hire(site, 'desk'),
    await hire(site, 'manager'),
    await holdingList(site, fields),
  ];
  const [pan, card] = [
    await list.add({ productId: goods.pan50, quantity: 3 }),
    await list.add({ kind: 'giftCard' }),
  ];
  const at = `/staff${list.path}`;
  const sell = (lines, receipt = 'A-1', rest = {}) =>
    clerk.post(`${at}/sales`, { lines, giverName: 'Θεία Μαρία', receipt, ...rest });
  const orders = async () => (await site.control('get', '/orders')).items;
  return { site, clerk, manager, list, pan, card, at, sell, orders };
}

test('a private list is found by name, phone, e-mail, order or list number, and its record holds no code', async () => {
  const { site, clerk, list, card, at } = await setUp({
    partnerName: 'Ειρήνη',
    partnerSurname: 'Χατζηευθυμίου',
  });
  const orderId = await list.give(card, 2000);
  const { code } = bodyOf(await list.collect(card));
  await list.owner.patch(list.path, { privacy: 'private' });
  await openList(site, { ownerSurname: 'Άσχετος', homeAddress: { ...homeAddress, phone: '6911111111' } });
  const number = String(list.listNumber);
  for (const clue of [
    'irini hatziefthimiou',
    'Παπαδοπούλου',
    '+30 690 0000001',
    list.owner.email.toUpperCase(),
    `#${orderId}`,
    number.replace(/^.../, '$& '),
  ])
    expect(
      bodyOf(await clerk.get(`/staff/registries?search=${encodeURIComponent(clue)}`)).items,
      clue,
    ).toMatchObject([{ id: list.id }]);
  expectProblem(await site.anonymous.get(`/registries/${number}`), 404, 'registry_not_found');
  expect(bodyOf(await site.anonymous.get('/registries?name=irini')).items).toEqual([]);

  bodyOf(await clerk.post(`${at}/notes`, { text: 'Phoned' }), 201);
  const record = await clerk.get(at);
  expect(record.body).toMatchObject({
    contacts: [{ email: list.owner.email }],
    cards: [{ amountCents: 2000 }],
    notes: [{ text: 'Phoned' }],
  });
  expect(record.text).not.toContain(code.slice(0, 9));
  expect((await list.owner.get('/me/export')).text).toContain('Phoned');
});

test('a sale at the till shows at once, and its money waits for a manager', async () => {
  const { site, manager, list, pan, card, sell } = await setUp();
  const { orderId } = bodyOf(
    await sell([{ itemId: pan.id }, { itemId: card.id, amountCents: 4000 }], 'A-1', { wishes: 'Να ζήσετε' }),
    201,
  );
  const gifts = await list.gifts();
  expect(gifts).toMatchObject([
    { amountCents: 4000, giverName: 'Θεία Μαρία', wishes: 'Να ζήσετε' },
    { units: { held: 1 }, exchangeWaits: true },
  ]);
  expectProblem(await list.collectAll(), 409, 'nothing_to_collect');
  expectProblem(await list.exchange(gifts[1]), 409, 'exchange_waits');
  await list.close();
  await site.settle();

  expect(bodyOf(await manager.get('/staff/till-days')).items).toMatchObject([
    { day: '2027-03-01', totalCents: 9000, sales: [{ orderId, receipt: 'A-1' }] },
  ]);
  expect([
    await site.certificates(),
    bodyOf(await manager.post('/staff/till-days/2027-03-01/check', {})).checked,
  ]).toEqual([[], 1]);
  await site.settle();
  expect(await site.certificates()).toMatchObject([{ amountCents: 4000 }]);
  await refund(site, orderId);
  expect([(await list.item(pan)).purchased, (await list.money()).statement.balanceCents]).toEqual([0, -4000]);
});

test('a lost reply, a failure or the same receipt again makes no second order', async () => {
  const { site, list, pan, sell, orders } = await setUp();
  const lines = [{ itemId: pan.id }];
  await site.faults({ rules: [{ method: 'POST', path: '/v2/orders', fault: 'lost-reply' }] });
  const { orderId } = bodyOf(await sell(lines), 201);
  expect(bodyOf(await sell(lines, 'α 1'))).toMatchObject({ orderId, isRepeat: true });
  expectProblem(await sell([{ itemId: pan.id, quantity: 2 }]), 409, 'receipt_used');

  await site.faults({ rules: [{ method: 'POST', path: '/v2/orders', fault: '500' }] });
  expectProblem(await sell(lines, 'A-2'), 503, 'store_unavailable');
  expect((await list.item(pan)).available).toBe(2);
  await Promise.all(Array.from({ length: 8 }, () => sell(lines, 'A-2')));
  await site.advance(minutes);
  expect([(await orders()).length, (await list.item(pan)).purchased, await site.flags()]).toEqual([2, 2, []]);
});

test('a receipt entered again is refused if the goods went elsewhere, and is a new sale after a refund', async () => {
  const { site, pan, sell } = await setUp();
  const lines = [{ itemId: pan.id }];
  const { orderId } = bodyOf(await sell(lines), 201);
  expectProblem(await sell(lines, 'A-1', { takenAway: true }), 409, 'receipt_used');
  await refund(site, orderId);
  expect(bodyOf(await sell(lines), 201)).toMatchObject({ orderId: orderId + 1, isRepeat: false });
});

test('a receipt number that comes round again is another sale when the giver is another', async () => {
  const { site, list, card, sell } = await setUp();
  const give = async (receipt, giverName) =>
    bodyOf(await sell([{ itemId: card.id, amountCents: 5000 }], receipt, { giverName }), 201).isRepeat;
  const repeats = [await give('17', 'Άννα'), await give('1-23', 'Νίκος'), await give('12-3', 'Ελένη')];
  await site.advance(days);
  repeats.push(await give('17', 'Πέτρος'), await give('017', 'ΠΕΤΡΟΣ'));
  expect(repeats).toEqual([false, false, false, false, true]);
  expect((await list.money()).statement.paidCents).toBe(20_000);
});

test.each([
  ['another giver on the same day', 0, { giverName: 'Νίκος' }],
  ['the same giver on another day', days, {}],
  ['a shorter name on another day', days, { giverName: 'Μαρία' }],
])('the clerk is asked about %s, and the answer makes one sale', async (_case, wait, changes) => {
  const { site, card, sell, orders } = await setUp();
  const give = (rest) => sell([{ itemId: card.id, amountCents: 5000 }], '17', rest);
  const { orderId } = bodyOf(await give(), 201);
  await site.advance(wait);
  expectProblem(await give(changes), 409, 'receipt_used', {
    sales: [{ orderId, receipt: '17', giverName: 'Θεία Μαρία', totalCents: 5000 }],
  });
  const answered = { ...changes, otherThanOrderIds: [orderId] };
  const second = bodyOf(await give(answered), 201);
  for (const again of [answered, changes])
    expect(bodyOf(await give(again))).toMatchObject({ orderId: second.orderId, isRepeat: true });
  expect(await orders()).toHaveLength(2);
});

test('a receipt whose wrong entry was refunded can be entered rightly', async () => {
  const { site, card, sell } = await setUp();
  await refund(site, bodyOf(await sell([{ itemId: card.id, amountCents: 50_000 }])).orderId);
  expect(bodyOf(await sell([{ itemId: card.id, amountCents: 5000 }])).isRepeat).toBe(false);
});

test("cancelled deliveries come in pages, on the desk's record and for the owner", async () => {
  const { site, clerk, list, pan, at } = await setUp();
  await list.bought(pan);
  const ids = [];
  while (ids.length < 23) {
    ids.push(bodyOf(await list.request()).id);
    if (ids.length < 23) bodyOf(await list.owner.delete(`${list.path}/deliveries/${ids.at(-1)}`));
    if (ids.length % 4 === 0) await site.advance(1000);
  }
  const { deliveries, deliveriesNextCursor } = bodyOf(await clerk.get(at));
  expect(deliveries).toHaveLength(10);
  for (let cursor = deliveriesNextCursor; cursor;) {
    const page = bodyOf(await clerk.get(`${at}/deliveries?cursor=${cursor}`));
    deliveries.push(...page.items);
    cursor = page.nextCursor;
  }
  expect(deliveries.map(({ id }) => id).sort()).toEqual(ids.toSorted());
  expect(bodyOf(await list.owner.get(`${list.path}/deliveries?status=open&limit=1`))).toMatchObject({
    items: [{ id: ids.at(-1) }],
    nextCursor: null,
  });
});

test("a manager's own sale is left to a colleague, if there is one", async () => {
  const { site, manager, card, at } = await setUp();
  const sell = async (receipt) =>
    bodyOf(
      await manager.post(`${at}/sales`, {
        lines: [{ itemId: card.id, amountCents: 900 }],
        giverName: 'Νίκος',
        receipt,
      }),
    );
  const check = (who, body = {}) => who.post('/staff/till-days/2027-03-01/check', body);
  await sell('B-1');
  expect(bodyOf(await check(manager)).checked).toBe(1);

  const colleague = await hire(site, 'manager');
  const { id } = await sell('B-2');
  expect(bodyOf(await manager.get('/staff/till-days')).items[0].sales).toMatchObject([{ isOwnSale: true }]);
  expectProblem(await check(manager, { saleIds: [id] }), 403, 'own_sale');
  expect([bodyOf(await check(manager)).checked, bodyOf(await check(colleague)).checked]).toEqual([0, 1]);
});

test('the till obeys what is left and held, and goods go with the guest only if the clerk says so', async () => {
  const { list, pan, sell } = await setUp({ delivery: null });
  bodyOf(await list.checkout([{ itemId: pan.id }]));
  expectProblem(await sell([{ itemId: pan.id, quantity: 3 }]), 409, 'not_enough_left', { remaining: 2 });
  bodyOf(await sell([{ itemId: pan.id }], 'A-1', { takenAway: true }));
  bodyOf(await sell([{ itemId: pan.id }], 'A-2'));
  expect((await list.receiving()).units).toMatchObject({ elsewhere: 1, held: 1 });
  await list.close();
  expectProblem(await sell([{ itemId: pan.id }], 'A-3'), 409, 'registry_closed');
});

test('the queue has the overdue first, and two clerks dispatch a delivery once', async () => {
  const { site, clerk, manager, list, pan } = await setUp();
  const gift = await list.bought(pan, 3);
  const later = bodyOf(await list.request(gift, 1, { notBefore: '2027-04-01' }));
  const due = bodyOf(await list.request(gift, 2));
  await site.advance(days);
  bodyOf(await clerk.post(`/staff/deliveries/${due.id}/prepare`));
  const first = bodyOf(await clerk.get('/staff/deliveries?limit=1'));
  expect([
    ...first.items,
    ...bodyOf(await clerk.get(`/staff/deliveries?cursor=${first.nextCursor}`)).items,
  ]).toMatchObject([
    { id: due.id, isOverdue: true },
    { id: later.id, isOverdue: false },
  ]);

  const dispatch = (who, body = {}) => who.post(`/staff/deliveries/${due.id}/dispatch`, body);
  bodyOf(await clerk.put(`/staff/deliveries/${later.id}`, { method: 'pickup' }));
  const { revision } = bodyOf(await clerk.get(`/staff/deliveries/${later.id}`));
  bodyOf(await clerk.put(`/staff/deliveries/${later.id}`, { method: 'address', to: 'home' }));
  expectProblem(
    await clerk.post(`/staff/deliveries/${later.id}/dispatch`, { revision }),
    409,
    'delivery_changed',
  );
  expect(
    (await Promise.all([clerk, manager].map((who) => dispatch(who, { revision: first.items[0].revision }))))
      .map(({ status }) => status)
      .sort(),
  ).toEqual([200, 409]);
  await site.settle();
  expect(await shipmentsAt(site)).toHaveLength(1);
});

test('staff send goods only to a stored address, the owner is mailed, and nobody is staff on their own list', async () => {
  const { site, clerk, list, pan, at, sell } = await setUp();
  await list.bought(pan);
  const elsewhere = { ...homeAddress, address: 'Οδός Υπαλλήλου 1' };
  expect((await clerk.post(`${at}/deliveries`, { method: 'address', address: elsewhere })).status).toBe(422);
  expectFieldError(await clerk.post(`${at}/deliveries`, { method: 'address', to: 'mine' }), 'to', 'invalid');
  const { id } = bodyOf(await clerk.post(`${at}/deliveries`, { method: 'pickup' }), 201);
  bodyOf(await clerk.put(`/staff/deliveries/${id}`, { method: 'address', to: 'home' }));
  const mailed = (await list.mail()).filter(({ subject }) => subject.includes('arranged'));
  expect(mailed.map(({ text }) => text.includes('Οδός Ελιάς 14')).sort()).toEqual([false, true]);

  await site.command('staff', 'add', list.owner.email, 'manager');
  for (const response of [
    await list.owner.get(at),
    await list.owner.post(`/staff/deliveries/${id}/dispatch`, {}),
    await list.owner.post(`${at}/sales`, { lines: [{ itemId: pan.id }], giverName: 'Me', receipt: '9' }),
    await list.owner.post('/staff/till-days/2027-03-01/check', {
      saleIds: [bodyOf(await sell([{ itemId: pan.id }])).id],
    }),
  ])
    expectProblem(response, 403, 'own_registry');
});

test('an alert leads to attaching its order, after a preview that changes nothing', async () => {
  const { site, manager, list, card, at } = await setUp();
  const { orderId } = await site.control('post', '/orders', {
    lines: [
      { productId: goods.giftCard, quantity: 1 },
      { productId: goods.teapot, quantity: 1 },
    ],
  });
  await site.advance(minutes);
  const alerts = async () => bodyOf(await manager.get('/staff/alerts')).items;
  expect(await alerts()).toMatchObject([
    { kind: 'unmatched-line', facts: { orderId }, remedies: ['attach', 'resync', 'dismiss'] },
  ]);
  const preview = bodyOf(await manager.get(`${at}/orders/${orderId}`));
  expect([preview.lines, await list.gifts()]).toMatchObject([[{ itemId: card.id }, { itemId: null }], []]);
  bodyOf(await manager.post(`${at}/orders/${orderId}`), 201);
  expect([(await list.money()).statement.paidCents, await alerts()]).toEqual([preview.creditCents, []]);
  expectProblem(await manager.post(`${at}/orders/${orderId}`), 409, 'order_attached');

  bodyOf(await list.collect(card));
  await refund(site, orderId);
  const [{ key, facts }] = await alerts();
  expect(facts).toMatchObject({ balanceCents: -preview.creditCents, list: { id: list.id } });
  const remedy = (body) => manager.post('/staff/alerts/remedy', { key, ...body });
  expectFieldError(await remedy({ remedy: 'heldGone' }), 'remedy', 'invalid');
  expect(bodyOf(await remedy({ remedy: 'writeOff', reason: 'Goodwill' })).isSettled).toBe(true);
  expectProblem(await remedy({ remedy: 'writeOff', reason: 'Again' }), 404, 'alert_not_found');
});

test('a reported list is suspended and restored, and its owner is told why, once', async () => {
  const { site, manager, list, at } = await setUp();
  for (const details of ['first', 'second'])
    bodyOf(await site.anonymous.post(`${list.path}/reports`, { reason: 'fraud', details }), 204);
  expect(bodyOf(await manager.get('/staff/abuse')).items).toMatchObject([
    { reportCount: 1, reports: [{ details: 'second' }] },
  ]);
  for (let time = 0; time < 2; time++)
    bodyOf(await manager.post(`${at}/suspend`, { reason: 'Not their wedding' }), 204);
  expectProblem(await site.anonymous.get(list.path), 403, 'registry_suspended');
  expect((await list.mail()).filter(({ text }) => text.includes('Not their wedding'))).toHaveLength(1);
  bodyOf(await manager.post(`${at}/restore`, { reason: 'Cleared' }), 204);
  expect([
    (await site.anonymous.get(list.path)).status,
    (await list.mail()).at(-1).text.includes('Cleared'),
    bodyOf(await manager.get('/staff/abuse')).items,
  ]).toEqual([200, true, []]);
});

test('a till order names its till, has the prices of the receipt, and waits at the store only for what must be shipped', async () => {
  const { site, list, pan, card, sell, orders } = await setUp();
  await site.control('put', '/settings', { automaticTax: true });
  bodyOf(await sell([{ itemId: pan.id }], 'A-1'), 201);
  const { orderId } = bodyOf(
    await sell([{ itemId: pan.id }], 'A-2', { takenAway: true, giverName: 'Νίκος' }),
    201,
  );
  bodyOf(await sell([{ itemId: card.id, amountCents: 2000 }], 'A-3'), 201);
  expect(await orders()).toMatchObject([
    { statusId: 11, paidCents: 5000 },
    { statusId: 10, paidCents: 5000 },
    { statusId: 10, paidCents: 2000 },
  ]);
  expect((await list.gifts()).find((gift) => gift.orderId === orderId)).toMatchObject({
    giverName: 'Νίκος',
    units: { held: 0, elsewhere: 1 },
  });
  const [, { body }] = (await site.storeCalls('/v2/orders')).filter(({ method }) => method === 'POST');
  const { zip, city, phone } = site.doro.ctx.config.holdingAddress;
  expect(body).toMatchObject({
    external_source: expect.stringMatching(/^POS /),
    default_currency_code: 'EUR',
    billing_address: { zip, city, phone },
    products: [{ price_inc_tax: 50, price_ex_tax: 40.32 }],
  });
  expect(Object.values(body.billing_address)).not.toContain('');
});

test('a gift with a pick list is marked at the desk, and refused before any order is tried', async () => {
  const { site, clerk, list, pan, at, sell } = await setUp();
  await site.control('patch', `/products/${goods.sixOptionSofa}`, { pickList: true });
  const { options } = bodyOf(await site.anonymous.get(`/products/${goods.sixOptionSofa}`));
  const sofa = await list.add({
    productId: goods.sixOptionSofa,
    options: options.map(({ id, values }) => ({ optionId: id, valueId: values[0].id })),
  });
  expect(bodyOf(await clerk.get(at)).onlineOnlyItemIds).toEqual([sofa.id]);
  expectProblem(await sell([{ itemId: pan.id }, { itemId: sofa.id }]), 409, 'online_only', {
    itemId: sofa.id,
  });
  expect((await site.storeCalls('/v2/orders')).filter(({ method }) => method === 'POST')).toEqual([]);
  bodyOf(await list.checkout([{ itemId: sofa.id }]), 201);
});
