import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '#shared/money';
import { syncOrder } from '#server/features/checkout/orders/sync';
import { runsOf } from '../support/database';
import { holdingList, shipmentsAt } from '../support/receiving';
import { days, minutes, Site } from '../support/site';
import { goods, password } from '../support/steps';

const pick = (rows, index) => rows[index % rows.length];
const paidStatuses = [2, 3, 8, 9, 10, 11, 14];
const books = async (site) => (await site.control('get', '/orders')).items;
const rowsOf = (site, table) => site.db.selectFrom(table).selectAll().execute();
const giftOf = async (site, index) => {
  const place = pick(await rowsOf(site, 'line_places'), index);
  return { id: `${place?.order_id}-${place?.line_id}` };
};

/** The store may refuse a step; the books must hold either way. */
const tryAtStore = (site, method, path, body) =>
  fetch(`${site.url}/demo-store/control${path}`, {
    method,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });

async function calm(site) {
  await site.faults({ webhooks: 'normal', rules: [] });
  for (let turn = 0; turn < 2; turn++) await site.advance(6 * minutes);
}

const steps = {
  async buy({ site, list, pan, card }, { index }) {
    const { status, body } = await list.checkout([
      index % 5
        ? { itemId: pan.id, quantity: 1 + (index % 4) }
        : { itemId: card.id, amountCents: 500 + index },
    ]);
    const payment = pick(
      [
        {},
        {},
        {},
        { coupon: 'WELCOME10' },
        { statusId: 7 },
        { shipTo: { address: 'Ερμού 9', city: 'Βόλος', zip: '38221', country: 'GR' } },
        {},
      ],
      index,
    );
    if (status === 201) await tryAtStore(site, 'POST', '/pay', { checkoutUrl: body.checkoutUrl, ...payment });
  },
  async refund({ site }, { index, cents }) {
    const order = pick(await books(site), index);
    const part =
      order &&
      pick(
        [
          { amountCents: cents },
          { lines: [{ orderProductId: order.lines[0].orderProductId, quantity: 1 }] },
          {},
        ],
        cents,
      );
    if (order) await tryAtStore(site, 'POST', '/refund', { orderId: order.id, ...part });
  },
  async changeStatus({ site }, { index, cents }) {
    const order = pick(await books(site), index);
    if (order)
      await tryAtStore(site, 'PUT', `/orders/${order.id}/status`, { statusId: pick([11, 13, 11, 5], cents) });
  },
  request: async ({ site, list }, { index, cents }) =>
    list.request(await giftOf(site, index), 1 + (cents % 2)),
  exchange: async ({ site, list }, { index }) => list.exchange(await giftOf(site, index)),
  async cancel({ site, list }, { index }) {
    await list.owner.delete(`${list.path}/deliveries/${pick(await rowsOf(site, 'deliveries'), index)?.id}`);
  },
  async dispatch({ site, list }, { index }) {
    if (index % 2) await list.request(await giftOf(site, index));
    const delivery = (await rowsOf(site, 'deliveries')).find(({ status }) => status === 'requested');
    if (delivery) await list.dispatch(delivery);
  },
  collect: ({ list, pan, card }, { index }) =>
    index % 2 ? list.collectAll() : list.collect(pick([pan, card], index >> 1)),
  changeSetting: ({ list }, { index }) =>
    list.owner.patch(list.path, { delivery: pick(['hold', 'hold', 'address'], index) }),
  closeOrReopen: ({ list }, { index }) =>
    list.owner.post(`${list.path}/${pick(['close', 'reopen', 'reopen'], index)}`),
  disturb: ({ site }, { index, cents }) =>
    site.faults({
      webhooks: pick(['normal', 'drop', 'double'], cents),
      rules: [
        {
          method: 'POST',
          path: pick(['shipments', 'metafields', 'gift_certificates'], index),
          fault: 'lost-reply',
        },
      ],
    }),
  wait: ({ site }, { index }) => site.advance(pick([minutes, minutes, 8 * days], index)),
  /** Takes a backup, lets the owner and staff act, and goes back to the backup. */
  async restore(world, choice) {
    const { site } = world;
    await calm(site);
    const file = join(site.dataDir, `backup-${world.backups++}`);
    await site.command('backup', file);
    for (const step of ['exchange', 'collect', 'dispatch']) await steps[step](world, choice);
    await calm(site);
    await site.stop();
    await site.command('restore', file);
    await site.start();
    await site.advance(minutes);
  },
};

const story = fc.record({
  choices: fc.array(
    fc.record({
      step: fc.constantFrom(...Object.keys(steps), 'buy', 'buy', 'buy', 'request', 'request', 'exchange'),
      index: fc.noBias(fc.nat(999)),
      cents: fc.noBias(fc.integer({ min: 1, max: 4000 })),
    }),
    { minLength: 25, maxLength: 35, size: 'max' },
  ),
  ending: fc.constantFrom('close', 'deleteList', 'deleteAccount'),
});

const endings = {
  close: ({ owner, path }) => owner.post(`${path}/close`),
  deleteList: ({ owner, path }) => owner.delete(path),
  deleteAccount: ({ owner }) => owner.post('/me/deletion', { password }),
};

/** Read from the tables, since a deleted list has no facade. The expected values come from the store alone. */
async function expectInvariants(site) {
  const [orders, shipments, places, ledger] = [
    await books(site),
    await shipmentsAt(site),
    await rowsOf(site, 'line_places'),
    await rowsOf(site, 'ledger'),
  ];
  let owedCents = 0;
  for (const {
    id,
    statusId,
    lines: [line],
    refundedCents,
  } of orders) {
    const isPaid = paidStatuses.includes(statusId);
    const cents = isPaid ? Math.max(0, line.paidCents - refundedCents) : 0;
    if (line.productId !== goods.pan50) {
      owedCents += cents;
      continue;
    }
    const {
      held = 0,
      requested = 0,
      dispatched = 0,
      exchanged = 0,
      direct = 0,
      elsewhere = 0,
      units_ever_exchanged = 0,
    } = places.find(({ order_id }) => order_id === id) ?? {};
    const units = isPaid ? line.quantity - line.refundedQuantity : 0;
    const shipped = sum(
      shipments.filter(({ orderId }) => orderId === id),
      ({ items }) => items[0].quantity,
    );
    expect(held + requested + dispatched + exchanged + direct + elsewhere).toBe(units);
    expect(dispatched).toBe(Math.min(shipped, units));
    expect(shipped + units_ever_exchanged).toBeLessThanOrEqual(line.quantity);
    if (exchanged > 0) owedCents += Math.floor((cents * exchanged) / units);
  }
  const balanceCents = sum(ledger, (entry) => entry.amount_cents);
  expect(balanceCents + sum(await site.certificates(), (each) => each.amountCents)).toBe(owedCents);

  for (const { id } of orders) await syncOrder(site.doro.ctx, id);
  expect([await rowsOf(site, 'ledger'), await rowsOf(site, 'line_places')]).toEqual([ledger, places]);
  const total = (place) => sum(places, (each) => each[place]);
  return {
    balanceCents,
    held: total('held'),
    requested: total('requested'),
    dispatched: total('dispatched'),
    exchanged: total('exchanged'),
  };
}

test(
  'every paid unit is in one place and every cent on one card, after any mix of deliveries, exchanges, refunds, deletions and restores',
  { timeout: 300_000 },
  async () => {
    const outcomes = [];
    const run = async ({ choices, ending }) => {
      const site = await new Site().start();
      try {
        const list = await holdingList(site);
        const world = {
          site,
          list,
          backups: 0,
          pan: await list.add({ productId: goods.pan50, quantity: 99 }),
          card: await list.add({ kind: 'giftCard' }),
        };
        for (const choice of choices) {
          await steps[choice.step](world, choice);
          await site.settle();
        }
        await calm(site);
        await list.signInAgain();
        await list.collectAll();
        outcomes.push(await expectInvariants(site));
        const { statement } = await list.money();
        expect(statement.paidCents + statement.writtenOffCents).toBe(
          statement.balanceCents + statement.collectedCents + statement.refundedCents,
        );

        expect((await endings[ending](list)).status).toBeLessThan(300);
        await site.settle();
        await steps.changeStatus(world, { index: choices[0].index, cents: 0 });
        for (const wait of [minutes, 15 * days]) await site.advance(wait);
        const { balanceCents, held, requested } = await expectInvariants(site);
        expect([held, balanceCents > 0]).toEqual([0, false]);
        if (requested > 0 && ending !== 'close')
          expect([...(await rowsOf(site, 'kept_contacts')), ...(await site.flags())]).not.toEqual([]);
      } finally {
        await site.remove();
      }
    };
    await fc.assert(fc.asyncProperty(story, run), {
      seed: 2027,
      numRuns: Number(process.env.MONEY_RUNS ?? runsOf(8)),
      endOnFailure: true,
    });
    for (const place of ['held', 'requested', 'dispatched', 'exchanged'])
      expect(
        outcomes.some((outcome) => outcome[place] > 0),
        `some story has units ${place}`,
      ).toBe(true);
  },
);
