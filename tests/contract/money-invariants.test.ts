import fc from 'fast-check';
import { expect, test } from 'vitest';
import { syncOrder } from '#server/features/checkout/orders/sync';
import { writeOff } from '#server/features/gift-money/write-off';
import { monthReport } from '#server/features/staff/report/service';
import { declare, giveAccount } from '../support/bank';
import { runsOf } from '../support/database';
import { hours, minutes, Site } from '../support/site';
import { bodyOf, goods, hire, openList } from '../support/steps';
import { centsIn, expectToAddUp, workbookOf } from '../support/workbook';

const total = (rows, of) => rows.reduce((sum, row) => sum + of(row), 0);
const pick = (rows, index) => rows[index % rows.length];
const paidStatuses = [2, 3, 8, 9, 10, 11, 14];
const books = async (site) => (await site.control('get', '/orders')).items;

/** The store may refuse a step, such as paying for a cart that is gone; the books must hold either way. */
const tryAtStore = ({ site }, method, path, body) =>
  fetch(`${site.url}/demo-store/control${path}`, {
    method,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });

async function checkout({ site, list, items, unpaid }, { index, cents }) {
  const chosen = items.filter((_item, place) => ((index % 15) + 1) & (1 << place));
  const response = await list.checkout(
    chosen.map(({ id }, place) => ({ itemId: id, amountCents: cents + place })),
  );
  if (response.status !== 201) return;
  unpaid.push(response.body);

  // Read from the tables, because the facade never reports more held than is left.
  const now = new Date(site.now).toISOString();
  const holds = await site.db
    .selectFrom('checkouts')
    .innerJoin('checkout_lines', 'checkout_id', 'id')
    .selectAll()
    .where('hold_until', '>', now)
    .execute();
  for (const item of await Promise.all(chosen.map((each) => list.item(each)))) {
    const own = holds.filter(({ item_id }) => item_id === item.id);
    if (item.kind === 'product')
      expect(total(own, ({ units }) => units)).toBeLessThanOrEqual(item.quantity - item.purchased);
    else if (item.targetCents)
      expect(total(own, (hold) => hold.amount_cents)).toBeLessThanOrEqual(
        item.targetCents - item.fundedCents,
      );
  }
}

async function pay(world, { index }) {
  const [started] = world.unpaid.splice(index % world.unpaid.length, 1);
  const payment = pick([{}, {}, {}, { coupon: 'WELCOME10' }, { statusId: 7 }], index);
  if (started) await tryAtStore(world, 'POST', '/pay', { checkoutUrl: started.checkoutUrl, ...payment });
}

async function refund(world, { index, cents }) {
  const order = pick(await books(world.site), index);
  if (!order) return;
  const { orderProductId } = pick(order.lines, cents);
  const part = pick(
    [
      {},
      { amountCents: cents >> 1 },
      { lines: [{ orderProductId }] },
      { lines: [{ orderProductId, amountCents: cents >> 2 }] },
    ],
    index >> 2,
  );
  await tryAtStore(world, 'POST', '/refund', { orderId: order.id, ...part });
}

const steps = {
  checkout,
  pay,
  refund,
  async buy(world, choice) {
    await checkout(world, choice);
    await pay(world, choice);
    await world.site.settle();
  },
  async changeStatus(world, { index, cents }) {
    const order = pick(await books(world.site), index);
    if (order)
      await tryAtStore(world, 'PUT', `/orders/${order.id}/status`, {
        statusId: pick([11, 10, 5, 7, 13, 11], cents),
      });
  },
  collect: ({ list, items }, { index }) =>
    Promise.all([list.collect(pick(items, index)), list.collect(pick(items, index))]),
  /** The owner orders a teapot that is listed for this alone, so that the pans stay the guests'. */
  async complete({ site, list, teapot }, { index }) {
    await list.owner.post(`${list.path}/collect`, {});
    const lines = [{ itemId: teapot.id, quantity: 1 + (index % 2) }];
    const { status, body } = await list.owner.post(`${list.path}/completions`, { lines });
    if (status === 201) await tryAtStore({ site }, 'POST', '/pay', { checkoutUrl: body.checkoutUrl });
  },
  closeOrReopen: ({ list }, { index }) =>
    list.owner.post(`${list.path}/${pick(['close', 'reopen', 'reopen'], index)}`),
  disturbWebhooks: ({ site }, { index }) =>
    site.faults({ webhooks: pick(['normal', 'drop', 'double', 'reorder', 'hold'], index) }),
  breakStore: ({ site }, { index, cents }) =>
    site.faults({
      rules: [
        {
          path: pick(['gift_certificates', '/orders/', '/carts'], index),
          method: pick(['POST', 'GET'], index),
          fault: pick(['500', '429', 'lost-reply'], cents),
        },
      ],
    }),
  wait: ({ site }, { index }) => site.advance(pick([1000, minutes, 25 * minutes, 3 * hours], index)),
  /** As if the process died after each due job did its work, but before it recorded that. */
  async crash({ site }) {
    const jobs = await site.db
      .selectFrom('jobs')
      .selectAll()
      .where('kind', 'in', ['sync-order', 'issue-cards', 'sweep'])
      .execute();
    await site.settle();
    for (const job of jobs)
      await site.db
        .insertInto('jobs')
        .values({ ...job, waiting_key: null })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    await site.restart();
  },
  async writeOff({ site, list }) {
    const { balanceCents } = (await list.money()).statement;
    if (balanceCents < 0) expect(await writeOff(site.doro.ctx, list.id, 'test')).toBe(-balanceCents);
  },
};

/** Gifts that pass the shop by. Each answers with the request that made it. */
const directGifts = [
  ({ site, list, lamp }) =>
    site.anonymous.post(`${list.path}/items/${lamp.id}/promises`, { giverName: 'Άννα' }),
  ({ site, list }, amountCents) => declare(list, site.anonymous, { amountCents }),
  ({ list, items }, amountCents) =>
    list.owner.post(`${list.path}/gifts`, { giverName: 'Τάκης', amountCents, itemId: items[1].id }),
];

async function giveDirectly(world, { index, cents }) {
  const { site, list } = world;
  const figures = async () => [
    await site.db.selectFrom('ledger').selectAll().execute(),
    await monthReport(site.doro.ctx, null, undefined, 'en'),
  ];
  await site.settle();
  const before = await figures();
  const { status, body } = await pick(directGifts, index)(world, cents);
  if (status === 201)
    world.direct.add(
      bodyOf(await list.owner.patch(`${list.path}/gifts/${body.id}`, { received: true })).kind,
    );
  expect(await figures()).toEqual(before);
}

const stepNames = [...Object.keys(steps), 'buy', 'buy', 'buy', 'collect', 'collect', 'refund'];
const story = fc.array(
  fc.record({
    step: fc.constantFrom(...stepNames),
    index: fc.noBias(fc.nat(999)),
    cents: fc.noBias(fc.integer({ min: 500, max: 4000 })),
  }),
  { minLength: 25, maxLength: 45, size: 'max' },
);

/**
 * What the store holds on money gifts, from its own books. An order-level refund names no line, so for such an
 * order the books give bounds, and the exact split has a test of its own.
 */
function storeTotals(orders) {
  const paid = orders.filter(
    ({ statusId, lines }) => paidStatuses.includes(statusId) && lines[0].productId !== goods.teapot,
  );
  const bounds = paid.map(({ lines, paidCents, refundedCents }) => {
    const money = total(
      lines.filter(({ productId }) => productId !== goods.pan50),
      (line) => line.paidCents - line.refundedCents,
    );
    const orderLevel = refundedCents - total(lines, (line) => line.refundedCents);
    const hasProduct = lines.some(({ productId }) => productId === goods.pan50);
    const least = Math.max(0, money - orderLevel);
    return { least, most: hasProduct ? money : least, net: paidCents - refundedCents };
  });
  const pans = paid.flatMap(({ lines }) => lines).filter(({ productId }) => productId === goods.pan50);
  return { bounds, units: total(pans, (line) => line.quantity - line.refundedQuantity) };
}

async function expectBooksToAgree({ site, list, items }) {
  const orders = await books(site);
  const { bounds, units } = storeTotals(orders);
  const { statement, items: gifts } = await list.money();
  const cards = gifts.flatMap((gift) => gift.cards);
  const netPaid = statement.paidCents - statement.refundedCents;

  expect(netPaid).toBeGreaterThanOrEqual(total(bounds, ({ least }) => least));
  expect(netPaid).toBeLessThanOrEqual(total(bounds, ({ most }) => most));
  expect(netPaid + statement.writtenOffCents).toBe(
    total(cards, (card) => card.amountCents) + total(gifts, (gift) => gift.balanceCents),
  );
  expect((await list.item(items[0])).purchased).toBe(units);
  const pairs = (rows) => rows.map(({ code, amountCents }) => `${code} ${amountCents}`).sort();
  expect(pairs(await site.certificates())).toEqual(pairs(cards));

  // A refund returns money before it returns what a card paid.
  const taken = total(
    orders.filter(({ statusId }) => paidStatuses.includes(statusId)),
    (order) => Math.max(0, order.paidCents - order.certificateCents - order.refundedCents),
  );
  const { months } = await monthReport(site.doro.ctx, null, undefined, 'en');
  expect(total(months, (month) => month.salesCents)).toBe(taken);

  const written = () =>
    Promise.all(
      ['ledger', 'registries', 'orders', 'checkouts', 'jobs', 'flags'].map((table) =>
        site.db.selectFrom(table).selectAll().execute(),
      ),
    );
  const before = await written();
  for (const { id } of orders) await syncOrder(site.doro.ctx, id);
  expect(await written()).toEqual(before);
  return { ...statement, cards: cards.length, spentCents: total(orders, (order) => order.certificateCents) };
}

const april = Date.parse('2027-04-01T00:00:00+03:00');

async function closeMarch({ site, manager }) {
  await site.advance(Math.max(0, april - site.now));
  bodyOf(await manager.post('/staff/report/close', { month: '2027-03' }));
  return bodyOf(await manager.get('/staff/report?month=2027-03'));
}

async function expectWorkbooksToAgree({ site, manager, list }, closedMarch) {
  const [first, second] = [
    await workbookOf(site, manager, '2027-03'),
    await workbookOf(site, manager, '2027-04'),
  ];
  expect(bodyOf(await manager.get('/staff/report?month=2027-03'))).toEqual(closedMarch);
  expectToAddUp(first, closedMarch);
  expectToAddUp(second, bodyOf(await manager.get('/staff/report?month=2027-04')));

  const ledger = await site.db.selectFrom('ledger').selectAll().execute();
  const { last_entry_id } = await site.db.selectFrom('closed_months').selectAll().executeTakeFirstOrThrow();
  const ofMarch = ledger.filter(
    ({ id, store_at, created_at }) => id <= last_entry_id && Date.parse(store_at ?? created_at) < april,
  );
  const balanceOf = (entries) => total(entries, (entry) => entry.amount_cents);
  const balances = [first, second].flatMap(({ Lists }) =>
    ['Opening', 'Closing'].map((end) => centsIn(Lists, `${end} balance (€)`)),
  );
  expect(balances).toEqual([0, balanceOf(ofMarch), balanceOf(ofMarch), balanceOf(ledger)]);

  const rows = [...first.Rows, ...second.Rows];
  const grossOf = (...types) =>
    centsIn(
      rows.filter(({ Type }) => types.includes(Type)),
      'Gross (€)',
    );
  const paid = ledger.filter(({ type }) => ['purchase', 'return', 'contribution', 'reversal'].includes(type));
  const paidCents = total(paid, (entry) => entry.amount_cents + entry.units_value_cents);
  const [{ valueCents }] = bodyOf(await manager.get('/staff/registries')).items;
  expect([grossOf('Sale', 'Refund'), valueCents]).toEqual([paidCents, paidCents]);
  const certificates = await site.certificates();
  expect([grossOf('Card'), grossOf('Card') - grossOf('Card spent'), grossOf('Write-off')]).toEqual([
    total(certificates, (card) => card.amountCents),
    total(certificates, (card) => card.balanceCents),
    (await list.money()).statement.writtenOffCents,
  ]);
}

test(
  'the books equal the store’s after any mix of payments, refunds, faults and crashes',
  { timeout: 240_000 },
  async () => {
    const outcomes = [];
    const direct = new Set();
    const run = async (choices) => {
      const site = await new Site().start();
      try {
        await site.advance(april - 6 * hours - site.now);
        const [manager, list] = [await hire(site, 'manager'), await openList(site)];
        const items = [
          await list.add({ productId: goods.pan50, quantity: 4 }),
          await list.add({ productId: goods.cabinet150, kind: 'group' }),
          await list.add({ productId: goods.sailing }),
          await list.add({ kind: 'giftCard' }),
        ];
        const teapot = await list.add({ productId: goods.teapot, quantity: 99 });
        const lamp = await list.add({ kind: 'outside', name: 'Φωτιστικό', priceCents: 8900, quantity: 9 });
        await giveAccount(site, list);
        const world = { site, manager, list, items, teapot, lamp, direct, unpaid: [] };
        let march;
        for (const [turn, choice] of choices.entries()) {
          if (turn === 15) march = await closeMarch(world);
          await steps[choice.step](world, choice);
          if (choice.cents % 10 === 0) await giveDirectly(world, choice);
        }

        await site.faults({ webhooks: 'normal', rules: [] });
        for (let turn = 0; turn < 2; turn++) await site.advance(10 * minutes);
        outcomes.push(await expectBooksToAgree(world));

        await list.owner.post(`${list.path}/close`);
        await site.advance(8 * 24 * hours);
        expect((await expectBooksToAgree(world)).balanceCents).toBeLessThanOrEqual(0);
        await expectWorkbooksToAgree(world, march);
      } finally {
        await site.remove();
      }
    };
    await fc.assert(fc.asyncProperty(story, run), {
      seed: 2027,
      numRuns: Number(process.env.MONEY_RUNS ?? runsOf(12)),
      endOnFailure: true,
    });

    expect([...direct].sort()).toEqual(['envelope', 'outside', 'transfer']);
    for (const figure of ['paidCents', 'refundedCents', 'cards', 'spentCents']) {
      expect(
        outcomes.some((outcome) => outcome[figure] > 0),
        `some story has ${figure}`,
      ).toBe(true);
    }
  },
);
