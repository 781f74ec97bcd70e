import { day, later } from '#server/platform/clock';
import { followsOrder } from '../../ledger/entry-types';
import type { ReportEntry } from './queries';

const centsOf = (entry: ReportEntry): number => entry.amount_cents + entry.units_value_cents;

/** Entries of formats 1 and 2 have only the time at which they were read. A payment read within a day was made with its order. */
export function dateOf(entry: ReportEntry): string {
  const { store_at, created_at, placed_at } = entry;
  if (store_at) return store_at;
  const isPayment = followsOrder(entry) && centsOf(entry) > 0;
  return isPayment && placed_at && created_at < later(placed_at, day) ? placed_at : created_at;
}

export interface Takings {
  moneyCents: number;
  cardCents: number;
}

/** Splits the entries of orders, given in the ledger's order, into money and gift cards. A refund returns the money first. */
export function takingsSplitter(): (entry: ReportEntry) => Takings {
  const netByOrder = new Map<number | null, number>();
  return (entry) => {
    const { order_id, card_cents } = entry;
    const cents = centsOf(entry);
    if (!card_cents) return { moneyCents: cents, cardCents: 0 };
    const before = netByOrder.get(order_id) ?? 0;
    netByOrder.set(order_id, before + cents);
    const cardCents = Math.min(card_cents, before + cents) - Math.min(card_cents, before);
    return { moneyCents: cents - cardCents, cardCents };
  };
}
