import { sum } from '#shared/money';
import { ProblemError } from '#server/platform/problem';
import type { Entry } from '../gift-money/queries';
import { followsOrder } from '../ledger/entry-types';
import type { LineKey, PlacedLine, PlaceRow, UnitCounts } from './queries';

export const noUnits: UnitCounts = {
  held: 0,
  requested: 0,
  dispatched: 0,
  exchanged: 0,
  direct: 0,
  elsewhere: 0,
  unknown: 0,
};

interface LineFacts {
  origin: PlaceRow['origin'];
  /** Paid, less refunded. */
  paid: number;
  dispatched: number;
  exchanged: number;
  requested: number;
}

/** Puts each paid unit in one place. Places are filled in this order, so a refund empties them in the opposite one. */
export function placeUnits(facts: LineFacts): UnitCounts {
  const { origin, paid } = facts;
  if (origin === null) return { ...noUnits, unknown: paid };
  if (origin === 'elsewhere') return { ...noUnits, elsewhere: paid };
  const dispatched = Math.min(facts.dispatched, paid);
  if (origin === 'direct') return { ...noUnits, dispatched, direct: paid - dispatched };
  const exchanged = Math.min(facts.exchanged, paid - dispatched);
  const requested = Math.min(facts.requested, paid - dispatched - exchanged);
  return { ...noUnits, dispatched, exchanged, requested, held: paid - dispatched - exchanged - requested };
}

export interface PaidLine {
  /** This and `cents` are what stands paid after refunds. */
  units: number;
  cents: number;
  quantity: number;
  total_cents: number;
}

export function paidLineOf({ quantity, total_cents }: PlacedLine, entriesOfLine: Entry[]): PaidLine {
  const credited = entriesOfLine.filter(followsOrder);
  return {
    quantity,
    total_cents,
    units: sum(credited, (entry) => entry.units),
    cents: sum(credited, (entry) => entry.units_value_cents),
  };
}

/** The credit for `exchanged` units together. It is cumulative, so the parts of a line add up to the line. */
export function exchangeCredit({ units, cents, quantity, total_cents }: PaidLine, exchanged: number): number {
  if (exchanged === 0) return 0;
  // What the shop kept of a returned unit still stands paid, but was not paid for the others.
  return Math.min(Math.floor((cents * exchanged) / units), Math.ceil((total_cents * exchanged) / quantity));
}

/** What exchanging `quantity` more units would add. */
export function creditForMore(paid: PaidLine, { exchanged }: PlaceRow, quantity: number): number {
  return exchangeCredit(paid, exchanged + quantity) - exchangeCredit(paid, exchanged);
}

export const giftIdOf = (line: { order_id: number | null; line_id: number | null }): string =>
  `${line.order_id}-${line.line_id}`;

export function parseGiftId(id: string): LineKey {
  const [, order, line] = /^(\d{1,9})-(\d{1,9})$/.exec(id) ?? [];
  if (!order || !line) throw new ProblemError('gift_not_found');
  return { order_id: Number(order), line_id: Number(line) };
}
