import { expect, test } from 'vitest';
import { writeOff } from '#server/features/gift-money/write-off';
import { closeMonth } from '#server/features/staff/report/service';
import { vatPercentOf } from '#server/features/staff/report/vat';
import { holdingList } from '../support/receiving';
import { openReleased, unpackReleased } from '../support/released';
import { days, hours, minutes, startSite } from '../support/site';
import { bodyOf, expectProblem, goods, hire, password, pay, refund, setStatus } from '../support/steps';
import { centsIn, expectToAddUp, workbookOf } from '../support/workbook';

const april = Date.parse('2027-04-01T00:00:00+03:00');
const lastOfMarch = new Date('2027-03-31');

/** Five hours before March ends. */
async function shop() {
  const site = await startSite();
  await site.advance(april - 5 * hours - site.now);
  const [manager, list] = [await hire(site, 'manager'), await holdingList(site)];
  const report = async (month) => bodyOf(await manager.get(`/staff/report?month=${month}`));
  return {
    site,
    manager,
    list,
    pan: await list.add({ productId: goods.pan50, quantity: 9 }),
    card: await list.add({ kind: 'giftCard' }),
    report,
    close: (month) => manager.post('/staff/report/close', { month }),
    async books(month) {
      const workbook = await workbookOf(site, manager, month);
      expectToAddUp(workbook, await report(month));
      return workbook;
    },
  };
}

const figuresOf = (row) =>
  ['Type', 'Net (€)', 'VAT rate', 'VAT (€)', 'Gross (€)'].map((heading) => row[heading]);

test('the workbook has a row for each kind of event, with the VAT that the store charged', async () => {
  const { site, manager, list, pan, card, books } = await shop();
  const pans = await list.bought(pan, 3);
  const book = await list.add({ productId: goods.cookbook });
  await list.buy([{ itemId: book.id }], { coupon: 'WELCOME10' });
  await refund(site, pans.orderId, { amountCents: 3000 });
  bodyOf(await list.exchange(pans));
  const given = await list.give(card, 17_000);
  const { code } = bodyOf(await list.collectAll());
  await site.control('post', '/orders', {
    lines: [{ productId: goods.pan50, quantity: 1 }],
    giftCertificate: code,
  });
  await list.money();
  await refund(site, given, { amountCents: 500 });
  await writeOff(site.doro.ctx, list.id, '=1+1 <b>&_x0041_');
  await site.db
    .insertInto('branches')
    .values({ id: 'b', name: '@Κηφισιά', address: '{}', hours: '' })
    .execute();
  const sale = { lines: [{ itemId: pan.id }], giverName: 'Μαρία', receipt: '0042' };
  const sold = bodyOf(await manager.post(`/staff${list.path}/sales`, sale));
  await site.db.updateTable('till_sales').set({ branch_id: 'b' }).execute();

  const { Rows, Lists, summary, ...sheets } = await books('2027-03');
  expect(Rows.map(figuresOf)).toEqual([
    ['Sale', 120.96, 0.24, 29.04, 150],
    ['Sale', expect.any(Number), 0.06, expect.any(Number), expect.any(Number)],
    ['Refund', -24.19, 0.24, -5.81, -30],
    ['Exchange', 32.26, 0.24, 7.74, 40],
    ['Sale', 170, 0, 0, 170],
    ['Card', null, null, null, 210],
    ['Refund', -5, 0, 0, -5],
    ['Write-off', null, null, null, 5],
    ['Sale', 40.32, 0.24, 9.68, 50],
    ['Card spent', null, null, null, 50],
  ]);
  expect(Rows[7].Note).toBe('=1+1 <b>&_x0041_');
  expect(Rows[8]).toMatchObject({
    Date: lastOfMarch,
    Order: sold.orderId,
    List: list.listNumber,
    Branch: '@Κηφισιά',
    Receipt: '0042',
  });
  expect(summary).toMatchObject({
    'Take off the store’s sales reports': 205,
    'Take off the tills’ reports': 50,
    'Of which at @Κηφισιά': 50,
  });
  expect(Lists.map(Object.values)).toEqual([[list.listNumber, 0, 170, -5, 40, -210, 5, 0]]);
  expect(sheets['Unspent cards'].map(Object.values)).toEqual([[list.listNumber, 1, lastOfMarch, 160]]);
  expect(sheets['Held goods'][0]).toMatchObject({ Order: pans.orderId, Units: 2, 'Paid (€)': 80 });
  expect((await workbookOf(site, manager, '2027-03', 'el')).Κινήσεις[0].Κίνηση).toBe('Πώληση');

  await refund(site, sold.orderId, { taxCents: 968 });
  await site.db.updateTable('order_lines').set({ tax_cents: null }).where('order_id', '=', given).execute();
  const gaps = (await books('2027-03')).Rows.filter(({ Note }) => Note?.startsWith('No VAT'));
  expect(gaps.map(figuresOf)).toEqual(
    [170, -5, -9.68].map((gross) => [gross > 0 ? 'Sale' : 'Refund', null, null, null, gross]),
  );
  await site.command('resync', String(given));
  await site.settle();
  expect((await books('2027-03')).Rows[4]['Net (€)']).toBe(170);
});

test('a line that is refunded after a refund on the whole order leaves only what the store kept', async () => {
  const { site, list, pan, card, report } = await shop();
  const orderId = await list.buy([{ itemId: pan.id }, { itemId: card.id, amountCents: 5000 }]);
  await refund(site, orderId, { amountCents: 2000 });
  const [{ lines }] = (await site.control('get', '/orders')).items;
  const { orderProductId } = lines.find(({ productId }) => productId === goods.pan50);
  await refund(site, orderId, { lines: [{ orderProductId }] });
  expect(await report('2027-03')).toMatchObject({ salesCents: 3000, balanceCents: 3000 });
});

test('the row of a cancellation says that the store has no such refund', async () => {
  const { site, list, pan, books } = await shop();
  const [cancelled, refunded] = [await list.bought(pan, 2), await list.bought(pan)];
  await refund(site, cancelled.orderId, { amountCents: 3000 });
  await setStatus(site, cancelled.orderId, 5);
  await refund(site, refunded.orderId, { amountCents: 5000 });
  const refunds = (await books('2027-03')).Rows.filter(({ Type }) => Type === 'Refund');
  expect(refunds.map((row) => [row['Gross (€)'], row.Note])).toEqual([
    [-30, null],
    [-70, expect.stringContaining('cancelled')],
    [-50, null],
  ]);
});

test("the first release's cards are told apart", async () => {
  const { site } = await openReleased();
  const workbook = await workbookOf(site, await hire(site, 'manager'), '2027-03');
  const named = (rows, amount) => rows.map((row) => `${row.List} ${row.Card} ${row[amount]}`).sort();
  const cards = workbook['Unspent cards'];
  expect(new Set(cards.map(({ List, Card }) => `${List} ${Card}`)).size).toBe(4);
  const issued = workbook.Rows.filter(({ Type }) => Type === 'Card');
  expect(named(issued, 'Gross (€)')).toEqual(named(cards, 'Unspent (€)'));
});

test('no month is closed after an upgrade until the old orders have been read for their VAT', async () => {
  const site = await (await unpackReleased()).start({ settled: false });
  const close = async () => {
    const { id } = await site.db.selectFrom('users').select('id').executeTakeFirstOrThrow();
    return closeMonth(site.doro.ctx, id, '2027-02');
  };
  await expect(close()).rejects.toMatchObject({ code: 'orders_unread' });
  await site.settle();
  expect(await close()).toBe(new Date(site.now).toISOString());
});

test('a rate is given only where the amounts show it', () => {
  const rateOf = (quantity, total_cents, tax_cents) => vatPercentOf({ quantity, total_cents, tax_cents });
  expect([rateOf(1, 299, 58), rateOf(12, 3588, 696), rateOf(1, 2110, 110), rateOf(1, 100, 19)]).toEqual([
    24,
    24,
    5.5,
    null,
  ]);
});

test('a closed month never changes, and what is found later enters the open one with its own date', async () => {
  const { site, manager, list, pan, card, report, close, books } = await shop();
  const pans = await list.bought(pan, 3);
  await list.give(card, 6000);
  bodyOf(await list.collectAll());
  const own = await pay(site, bodyOf(await list.complete([{ itemId: pan.id, quantity: 1 }])));
  const phoned = await site.control('post', '/orders', { lines: [{ productId: goods.pan50, quantity: 7 }] });
  await site.advance(2 * hours);
  await site.db.updateTable('orders').set({ card_cents: null }).where('id', '=', own).execute();
  expectProblem(await close('2027-03'), 409, 'month_not_over');

  await site.advance(4 * hours);
  bodyOf(await list.exchange(pans));
  await list.dispatch(bodyOf(await list.request(pans)));
  const open = await report('2027-03');
  expect(open.owed).toMatchObject({ heldUnits: 3, heldGoodsCents: 15_000, unspentCardsCents: 1000 });
  const [first, second] = await Promise.all([close('2027-03'), close('2027-03')]);
  const { closedAt } = bodyOf(first);
  expect([bodyOf(second), await report('2027-03')]).toEqual([{ closedAt }, { ...open, closedAt }]);
  const march = async () => [
    await report('2027-03'),
    await report('2027-02'),
    (await manager.get('/staff/report/export?month=2027-03')).text,
    (await books('2027-03')).bytes.toString('base64'),
  ];
  const closed = await march();

  const attaching = `/staff${list.path}/orders/${phoned.orderId ?? phoned.id}`;
  expect(bodyOf(await manager.get(attaching)).lines).toMatchObject([{ quantity: 7, surplusUnits: 2 }]);
  bodyOf(await manager.post(attaching));
  await site.command('resync', String(own));
  await refund(site, pans.orderId, { amountCents: 300 });
  await list.owner.patch(list.path, { type: 'baptism' });
  await site.restart();
  expect(await march()).toEqual(closed);

  const adjustmentsOf = ({ Rows }) =>
    Rows.filter((row) => row.Adjustment).map((row) => [row.Date, row['Gross (€)'], row['Paid by card (€)']]);
  const found = [
    [lastOfMarch, 0, 50],
    [lastOfMarch, 350, null],
  ];
  expect(adjustmentsOf(await books('2027-04'))).toEqual(found);
  expect((await report('2027-04')).adjustments).toEqual({ count: 2, salesCents: 30_000 });

  for (const wait of [25 * days, 25 * days, 12 * days]) {
    await site.advance(wait);
    await manager.post('/sessions', { email: manager.email, password });
  }
  bodyOf(await close('2027-05'));
  const [aprils, junes] = [await books('2027-04'), await books('2027-06')];
  expect([adjustmentsOf(aprils), junes.Rows]).toEqual([found, []]);
  expect(centsIn(junes.Lists, 'Opening balance (€)')).toBe(4900);
  const { items } = bodyOf(await manager.get('/staff/history?action=monthClosed'));
  expect(items.map(({ parts }) => parts.month)).toEqual(['2027-05', '2027-04', '2027-03']);
});

test("a card's balance that an owner's page has read is in the report at once, with its time", async () => {
  const { site, manager, list, card, report } = await shop();
  await list.give(card, 20_000);
  const { code } = bodyOf(await list.collectAll());
  await site.advance(10 * minutes);
  await site.control('post', '/orders', {
    lines: [{ productId: goods.pan50, quantity: 3 }],
    giftCertificate: code,
  });
  await Promise.all([list.money(), list.money()]);
  const { unspentCardsCents, cardsCheckedAt } = (await report('2027-03')).owed;
  expect([unspentCardsCents, cardsCheckedAt]).toEqual([5000, new Date(site.now).toISOString()]);
  const { text } = await manager.get('/staff/report/export?lang=en');
  expect(text).toContain('"Unspent gift cards",50.00,"2027-03-31 19:10"');
});
