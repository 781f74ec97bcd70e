import type { Db } from '#server/platform/db/schema';
import { entryTypes } from '../../ledger/entry-types';

/** What the ledger and the live holds say of one item. Always derived, never stored. */
export interface Tally {
  purchasedUnits: number;
  paidCents: number;
  refundedCents: number;
  collectedCents: number;
  writtenOffCents: number;
  balanceCents: number;
  /** Paid by orders that wait for a person to check them. It cannot be collected. */
  withheldCents: number;
  /** By a click, that is; a list that is reopened after the sweep carries on where it was. */
  collectedByOwner: boolean;
  heldUnits: number;
  heldCents: number;
}

export const emptyTally: Tally = {
  purchasedUnits: 0,
  paidCents: 0,
  refundedCents: 0,
  collectedCents: 0,
  writtenOffCents: 0,
  balanceCents: 0,
  withheldCents: 0,
  collectedByOwner: false,
  heldUnits: 0,
  heldCents: 0,
};

/** Whose holds to leave out, because that guest's next checkout would replace them. */
export interface Visitor {
  id?: string;
  checkoutId?: string;
}

/** Orders whose money waits for a person: to say how much was refunded, or to tick a sale off against the till. */
export async function withheldOrderIds(db: Db, registryId: string): Promise<number[]> {
  const rows = await db
    .selectFrom('refund_reviews')
    .select('order_id')
    .where('registry_id', '=', registryId)
    .where('refunded_cents', 'is', null)
    .unionAll(
      db
        .selectFrom('till_sales')
        .innerJoin('orders', 'orders.checkout_id', 'till_sales.checkout_id')
        .select('orders.id as order_id')
        .where('till_sales.registry_id', '=', registryId)
        .where('checked_at', 'is', null),
    )
    .execute();
  return rows.map((row) => row.order_id);
}

export async function talliesOf(
  db: Db,
  registryId: string,
  now: string,
  visitor: Visitor = {},
): Promise<Map<string, Tally>> {
  const ordersInDoubt = [0, ...(await withheldOrderIds(db, registryId))];
  const entries = await db
    .selectFrom('ledger')
    .select((eb) => [
      'item_id',
      'type',
      eb.fn.sum('units').as('units'),
      eb.fn.sum('amount_cents').as('cents'),
      eb.fn.sum('amount_cents').filterWhere('order_id', 'in', ordersInDoubt).as('withheld'),
    ])
    .where('registry_id', '=', registryId)
    .groupBy(['item_id', 'type'])
    .execute();
  const cards = await db
    .selectFrom('gift_cards')
    .innerJoin('ledger', (join) =>
      join.onRef('ledger.registry_id', '=', 'gift_cards.registry_id').onRef('card_id', '=', 'gift_cards.id'),
    )
    .select('ledger.item_id')
    .where('gift_cards.registry_id', '=', registryId)
    .where('gift_cards.amount_cents', '>', 0)
    .where('swept', '=', 0)
    .execute();
  const holds = await db
    .selectFrom('checkouts')
    .innerJoin('checkout_lines', 'checkout_lines.checkout_id', 'checkouts.id')
    .select((eb) => ['item_id', eb.fn.sum('units').as('units'), eb.fn.sum('amount_cents').as('cents')])
    .where('registry_id', '=', registryId)
    .where('hold_until', '>', now)
    .where((eb) =>
      eb.or([
        eb('state', '=', 'awaitingPayment'),
        eb.and([
          eb('visitor_id', '<>', visitor.id ?? ''),
          eb('checkouts.id', '<>', visitor.checkoutId ?? ''),
        ]),
      ]),
    )
    .groupBy('item_id')
    .execute();

  const tallies = new Map(
    [...entries, ...cards, ...holds].map(({ item_id }) => [item_id, { ...emptyTally }]),
  );
  for (const { item_id, type, units, cents, withheld } of entries) {
    const tally = tallies.get(item_id) as Tally;
    const { statement, inBalance, onRefund } = entryTypes[type];
    if (onRefund === 'followsOrder') tally.purchasedUnits += Number(units);
    if (inBalance) tally.balanceCents += Number(cents);
    if (inBalance) tally.withheldCents += Number(withheld);
    if (statement) tally[statement.figure] += statement.sign * Number(cents);
  }
  for (const { item_id, units, cents } of holds) {
    Object.assign(tallies.get(item_id) as Tally, { heldUnits: Number(units), heldCents: Number(cents) });
  }
  for (const { item_id } of cards) (tallies.get(item_id) as Tally).collectedByOwner = true;
  return tallies;
}
