import type { Statement } from '#shared/contracts/gift-cards';
import { sum } from '#shared/money';
import type { LedgerType } from '#server/platform/db/schema';

/** The figure of the owner's statement that an entry's amount goes into, and with which sign. */
type StatementEffect = { figure: Exclude<keyof Statement, 'balanceCents'>; sign: 1 | -1 };

interface Meaning {
  /** Null for entries that count units and carry no money. */
  statement: StatementEffect | null;
  /** Whether its amount is part of what the owner can collect. */
  inBalance: boolean;
  /**
   * What happens to it when its order is refunded. `followsOrder` entries add up to what the store says stands paid
   * for their line, and `followsExchange` ones to the exchanged units' share of that. A `forgiven` one is cancelled if its line is ever paid again. A `kept` one is never touched.
   */
  onRefund: 'followsOrder' | 'followsExchange' | 'forgiven' | 'kept';
}

const paid: StatementEffect = { figure: 'paidCents', sign: 1 };
const refunded: StatementEffect = { figure: 'refundedCents', sign: -1 };
const collected: StatementEffect = { figure: 'collectedCents', sign: -1 };
const writtenOff: StatementEffect = { figure: 'writtenOffCents', sign: 1 };

/** Everything that reads the ledger asks this table, and a type without a row does not compile. */
export const entryTypes: Record<LedgerType, Meaning> = {
  purchase: { statement: null, inBalance: false, onRefund: 'followsOrder' },
  return: { statement: null, inBalance: false, onRefund: 'followsOrder' },
  contribution: { statement: paid, inBalance: true, onRefund: 'followsOrder' },
  reversal: { statement: refunded, inBalance: true, onRefund: 'followsOrder' },
  exchange: { statement: paid, inBalance: true, onRefund: 'followsExchange' },
  exchangeReversal: { statement: refunded, inBalance: true, onRefund: 'followsExchange' },
  collect: { statement: collected, inBalance: true, onRefund: 'kept' },
  correction: { statement: collected, inBalance: true, onRefund: 'kept' },
  writeOff: { statement: writtenOff, inBalance: true, onRefund: 'forgiven' },
  writeOffCancelled: { statement: writtenOff, inBalance: true, onRefund: 'forgiven' },
};

type Typed = { type: LedgerType };

export const followsOrder = ({ type }: Typed): boolean => entryTypes[type].onRefund === 'followsOrder';
export const followsExchange = ({ type }: Typed): boolean => entryTypes[type].onRefund === 'followsExchange';
export const isPayout = ({ type }: Typed): boolean => entryTypes[type].statement === collected;
export const isWriteOff = ({ type }: Typed): boolean => entryTypes[type].onRefund === 'forgiven';

export function balanceOf(entries: (Typed & { amount_cents: number })[]): number {
  return sum(entries, (entry) => (entryTypes[entry.type].inBalance ? entry.amount_cents : 0));
}

export const isRefund = ({ type }: Typed): boolean => entryTypes[type].statement === refunded;

export const orderEntryTypes = (Object.keys(entryTypes) as LedgerType[]).filter((type) =>
  followsOrder({ type }),
);
