import type { SalesChannel } from '#shared/vocabulary';
import { day, later } from '#server/platform/clock';
import type { Db, LedgerType } from '#server/platform/db/schema';
import { tillCartId } from '../../checkout/orders/cart-ids';
import { giftIdOf } from '../../custody/rules';
import { balanceOf, followsExchange, followsOrder } from '../../ledger/entry-types';
import { addMonths, athensDays } from './months';
import { type Closure, type ReportEntry, scanLedger, scanSpends } from './queries';
import { Totals } from './totals';
import { vatPercentOf, vatWithin } from './vat';

export type RowKind = 'sale' | 'refund' | 'exchange' | 'card' | 'cardSpent' | 'writeOff';

/** Why a sale, a refund or an exchange lacks its VAT or its rate. */
export type VatGap = 'unread' | 'taxRefund' | 'tooSmall';

/** One line of the books. Every figure of the report and of the workbook is a sum of these. */
export interface BookRow {
  kind: RowKind;
  /** The month that it counts in, which is later than its date's for an adjustment. */
  month: string;
  date: string;
  listNumber: number;
  orderId?: number | null;
  channel?: SalesChannel;
  branch?: string | null;
  partner?: string | null;
  receipt?: string | null;
  cardId?: string | null;
  cardNumber?: number | null;
  /** A gift of money, as against goods. */
  isMoney?: boolean;
  units?: number;
  /** Negative for a refund, and for whatever else undoes an earlier row. */
  grossCents: number;
  vatCents?: number;
  vatPercent?: number | null;
  vatGap?: VatGap;
  /** The part of a sale or a refund that gift cards paid. */
  cardCents: number;
  /** What it adds to the list's balance. */
  balanceCents: number;
  reason?: string | null;
  /** A refund that the store has no record of, since it cancelled the order instead. */
  isCancellation?: true;
}

export const isAdjustment = ({ date, month }: BookRow): boolean => !date.startsWith(month);
export const isOfOrder = ({ kind }: BookRow): boolean => kind === 'sale' || kind === 'refund';

/** The store has a gift of money or an exchanged gift as a sale, and the order that spends its card as another. */
export const offStoreCents = (row: BookRow): number =>
  isOfOrder(row) || row.kind === 'exchange' ? row.balanceCents : 0;

/** A sale at the till is an order of the store too. */
export const offTillCents = (row: BookRow): number =>
  isOfOrder(row) && row.channel === 'till' ? row.grossCents : 0;

const kinds: Record<LedgerType, RowKind> = {
  purchase: 'sale',
  contribution: 'sale',
  return: 'refund',
  reversal: 'refund',
  exchange: 'exchange',
  exchangeReversal: 'exchange',
  collect: 'card',
  correction: 'card',
  writeOff: 'writeOff',
  writeOffCancelled: 'writeOff',
};

const centsOf = (entry: ReportEntry): number => entry.amount_cents + entry.units_value_cents;

/** Entries of formats 1 and 2 have only the time at which they were read. A payment read within a day was made with its order. */
function instantOf(entry: ReportEntry): string {
  const { store_at, created_at, placed_at } = entry;
  if (store_at) return store_at;
  const isPayment = followsOrder(entry) && centsOf(entry) > 0;
  return isPayment && placed_at && created_at < later(placed_at, day) ? placed_at : created_at;
}

function channelOf({ completion, store_cart_id }: ReportEntry): SalesChannel {
  if (completion) return 'completion';
  if (store_cart_id?.startsWith(tillCartId(''))) return 'till';
  return store_cart_id?.startsWith('attached:') ? 'attached' : 'online';
}

/** Turns the ledger's entries, given in its order, into the figures that depend on those before them. */
class RunningSums {
  private readonly byOrder = new Totals<number | null>();
  private readonly takenBack = new Totals<number | null>();
  private readonly byLine = new Totals<string>();

  isCancellation(entry: ReportEntry): true | undefined {
    if (kinds[entry.type] !== 'refund' || entry.payment_status !== 'undone') return undefined;
    return this.takenBack.add(entry.order_id, -centsOf(entry)) > (entry.refunded_cents ?? 0) || undefined;
  }

  /** A refund returns the money first. */
  cardCentsOf(entry: ReportEntry): number {
    const { order_id, card_cents } = entry;
    if (!card_cents || !followsOrder(entry)) return 0;
    const after = this.byOrder.add(order_id, centsOf(entry));
    return Math.min(card_cents, after) - Math.min(card_cents, after - centsOf(entry));
  }

  vatOf(entry: ReportEntry): Pick<BookRow, 'vatCents' | 'vatPercent' | 'vatGap'> {
    if (!followsOrder(entry) && !followsExchange(entry)) return {};
    if (entry.tax_cents === null) return { vatGap: 'unread' };
    const line = giftIdOf({ order_id: entry.order_id, line_id: entry.order_line_id });
    const after = this.byLine.add(followsOrder(entry) ? line : `${line} exchanged`, centsOf(entry));
    if (entry.has_tax_refund && kinds[entry.type] !== 'sale') return { vatGap: 'taxRefund' };
    const vatCents = vatWithin(entry, after) - vatWithin(entry, after - centsOf(entry));
    const vatPercent = vatPercentOf(entry);
    return { vatCents, vatPercent, vatGap: vatPercent === null ? 'tooSmall' : undefined };
  }
}

/** A card that was spent has no entry. */
type Take = (row: BookRow, entry?: ReportEntry) => void;

/** Every row of every month, in the order in which they became known. `closures` are oldest first. */
export async function readRows(db: Db, closures: Closure[], take: Take): Promise<void> {
  const dayOf = athensDays();
  const lastClosed = closures.at(-1)?.month ?? '';
  const firstOpen = lastClosed && addMonths(lastClosed, 1);
  const placed = (
    instant: string,
    wasKnownTo: (closure: Closure) => boolean,
  ): Pick<BookRow, 'date' | 'month'> => {
    const date = dayOf(instant);
    const own = date.slice(0, 7);
    if (own > lastClosed) return { date, month: own };
    return {
      date,
      month: closures.find((each) => each.month >= own && wasKnownTo(each))?.month ?? firstOpen,
    };
  };
  const closedCardCents = new Totals<number>();
  for (const { cardParts } of closures) for (const [id, cents] of cardParts) closedCardCents.add(id, cents);

  const sums = new RunningSums();
  for await (const entries of scanLedger(db))
    for (const entry of entries) {
      const kind = kinds[entry.type];
      const row: BookRow = {
        kind,
        ...placed(instantOf(entry), (closure) => entry.id <= closure.last_entry_id),
        listNumber: entry.list_number,
        orderId: entry.order_id,
        channel: followsOrder(entry) ? channelOf(entry) : undefined,
        branch: entry.branch,
        partner: followsOrder(entry) ? entry.partner : undefined,
        receipt: entry.receipt,
        cardId: entry.card_id,
        cardNumber: entry.card_number,
        isMoney: followsOrder(entry) ? entry.amount_cents !== 0 : undefined,
        units: entry.units,
        grossCents: kind === 'card' ? -entry.amount_cents : centsOf(entry),
        ...sums.vatOf(entry),
        cardCents: sums.cardCentsOf(entry),
        balanceCents: balanceOf([entry]),
        reason: entry.note,
        isCancellation: sums.isCancellation(entry),
      };
      take(row, entry);

      // What cards paid of an order can be learnt after its month is closed, with no new entry.
      const cardCents = row.month > lastClosed ? 0 : row.cardCents - closedCardCents.of(entry.id);
      if (cardCents === 0) continue;
      const nothing = { units: 0, grossCents: 0, balanceCents: 0, vatCents: 0, vatGap: undefined };
      take({ ...row, ...nothing, month: firstOpen, cardCents }, entry);
    }
  for await (const spends of scanSpends(db))
    for (const spend of spends)
      take({
        kind: 'cardSpent',
        ...placed(spend.read_at, (closure) => spend.id <= closure.last_spend_id),
        listNumber: spend.list_number,
        cardId: spend.card_id,
        cardNumber: spend.number,
        grossCents: spend.cents,
        cardCents: 0,
        balanceCents: 0,
      });
}
