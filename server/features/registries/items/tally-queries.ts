import { type RawBuilder, sql } from 'kysely';
import type { Db, LedgerType } from '#server/platform/db/schema';
import { entryTypes } from '../../ledger/entry-types';

/** What the ledger, the live holds and guests' promises say of one item. Always derived, never stored. */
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
const withheldOrders = (registryId: string): RawBuilder<{ order_id: number }> => sql`
  select order_id from refund_reviews where registry_id = ${registryId} and refunded_cents is null
  union all
  select orders.id from till_sales join orders on orders.checkout_id = till_sales.checkout_id
  where till_sales.registry_id = ${registryId} and checked_at is null`;

export async function withheldOrderIds(db: Db, registryId: string): Promise<number[]> {
  return (await withheldOrders(registryId).execute(db)).rows.map((row) => row.order_id);
}

interface Sums {
  item_id: string;
  type: LedgerType | 'ownersCard' | 'hold' | 'promised' | 'brought';
  units: number;
  cents: number;
  withheld: number | null;
}

/** One statement, because every checkout and every order asks twice. */
export async function talliesOf(
  db: Db,
  registryId: string,
  now: string,
  visitor: Visitor = {},
): Promise<Map<string, Tally>> {
  const { rows } = await sql<Sums>`
    select item_id, type, sum(units) as units, sum(amount_cents) as cents,
      sum(amount_cents) filter (where order_id in (${withheldOrders(registryId)})) as withheld
    from ledger where registry_id = ${registryId}
    group by item_id, type
    union all
    select ledger.item_id, 'ownersCard', 0, 0, 0
    from gift_cards join ledger on ledger.registry_id = gift_cards.registry_id and card_id = gift_cards.id
    where gift_cards.registry_id = ${registryId} and gift_cards.amount_cents > 0 and swept = 0
    union all
    select item_id, 'hold', sum(units), sum(amount_cents), 0
    from checkouts join checkout_lines on checkout_lines.checkout_id = checkouts.id
    where registry_id = ${registryId} and hold_until > ${now} and (state = 'awaitingPayment'
      or (visitor_id <> ${visitor.id ?? ''} and checkouts.id <> ${visitor.checkoutId ?? ''}))
    group by item_id
    union all
    select item_id, case state when 'expected' then 'promised' else 'brought' end, sum(quantity), 0, 0
    from direct_gifts
    where registry_id = ${registryId} and form = 'promise' and state in ('expected', 'received')
    group by item_id, state`.execute(db);

  const tallies = new Map<string, Tally>();
  for (const { item_id, type, units, cents, withheld } of rows) {
    const tally = tallies.get(item_id) ?? { ...emptyTally };
    tallies.set(item_id, tally);
    if (type === 'ownersCard') tally.collectedByOwner = true;
    else if (type === 'hold' || type === 'promised')
      Object.assign(tally, { heldUnits: units, heldCents: cents });
    else if (type === 'brought') tally.purchasedUnits = units;
    else {
      const { statement, inBalance, onRefund } = entryTypes[type];
      if (onRefund === 'followsOrder') tally.purchasedUnits += units;
      if (inBalance) tally.balanceCents += cents;
      if (inBalance) tally.withheldCents += withheld ?? 0;
      if (statement) tally[statement.figure] += statement.sign * cents;
    }
  }
  return tallies;
}
