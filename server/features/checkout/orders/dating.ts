import { dateInAthens } from '#shared/calendar';
import type { Refund, StoreOrder } from '#server/store/store';
import { type Difference, differences, type LineCredit } from '../../gift-money/ledger';
import type { Entry } from '../../gift-money/queries';
import type { OrderRow } from './queries';

interface Reading {
  order: StoreOrder;
  refunds: Refund[];
  /** The order as it was last read. */
  known: OrderRow | undefined;
}

const monthOf = (instant: string): string => dateInAthens(new Date(instant)).slice(0, 7);

const isDebit = ({ type }: Difference): boolean => type === 'return' || type === 'reversal';

/** The entries that an order still lacks, each dated by when the store took or returned the money. */
export function datedDifferences(
  { order, refunds, known }: Reading,
  { credits, gross }: Record<'credits' | 'gross', LineCredit[]>,
  entries: Entry[],
): Difference[] {
  // The store keeps no time of payment: an order is paid as it is placed, unless it has waited or been undone.
  const isFirst = entries.length === 0;
  const paidAt =
    isFirst && (!known || known.payment_status === 'unfinished') ? order.placedAt : order.modifiedAt;
  const isRefundedOnly = order.paymentStatus === 'paid' || order.markedRefunded === 'fully';
  const lastRefundAt = refunds.findLast(({ createdAt }) => createdAt)?.createdAt ?? '';
  const hasNewRefund = isRefundedOnly && lastRefundAt !== '' && lastRefundAt >= (known?.modified_at ?? '');
  const debitedAt = hasNewRefund ? lastRefundAt : order.modifiedAt;

  // A payment and its refund that are first read together still belong each to its own month.
  const payment =
    isFirst && hasNewRefund && monthOf(debitedAt) > monthOf(paidAt) ? differences(gross, []) : [];
  const booked = payment.map(
    (entry) => ({ units: 0, units_value_cents: 0, amount_cents: 0, ...entry }) as Entry,
  );
  return [...payment, ...differences(credits, [...entries, ...booked])].map((entry) => ({
    ...entry,
    store_at: isDebit(entry) ? debitedAt : paidAt,
  }));
}
