import { formatCents } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { type FlagState, raiseFlag, setFlags } from '#server/platform/alerts/flags';
import type { OrderLine, StoreOrder } from '#server/store/store';
import type { NetPaid } from './refunds';

/** False, with a flag, when the order cannot be read as money in euros. */
export async function isUnderstood(ctx: AppContext, order: StoreOrder): Promise<boolean> {
  const isUnknown = order.paymentStatus === null;
  const unknown = `Order ${order.id} has the unknown status ${order.statusId}; nothing was changed.`;
  await setFlags(ctx, [
    { kind: 'unknown-order-status', subject: order.id, message: isUnknown ? unknown : null },
  ]);
  if (isUnknown) return false;
  if (order.currency === 'EUR') return true;
  const message = `Order ${order.id} was paid in ${order.currency}, not in euros; nothing was credited.`;
  await raiseFlag(ctx, { kind: 'foreign-currency', subject: order.id }, message);
  return false;
}

/**
 * Money paid on a contribution or gift-card line that belongs to no gift reaches nobody unless a person steps in. Nor
 * does a product that the guest added at the store, where the list has it as a group gift.
 */
export function unmatchedFlags(
  order: StoreOrder,
  unmatched: OrderLine[],
  netPaid: Map<number, NetPaid>,
  groupProductIds: number[] = [],
): FlagState[] {
  return order.lines
    .filter(({ kind, productId }) => kind !== 'product' || groupProductIds.includes(productId))
    .map((line) => {
      const cents =
        order.paymentStatus === 'paid' && unmatched.includes(line) ? (netPaid.get(line.id)?.cents ?? 0) : 0;
      const message = `Order ${order.id} paid ${formatCents(cents, 'en')} for “${line.name}”, which matches no gift.`;
      return {
        kind: 'unmatched-line',
        subject: `${order.id}-${line.id}`,
        message: cents === 0 ? null : message,
      };
    });
}
