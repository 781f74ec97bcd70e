import type { AppContext } from '#server/app-context';
import type { Db } from '#server/platform/db/schema';
import type { OrderChange } from '#server/store/store';
import { type CheckoutRow, findCheckout } from '../queries';
import { flagUnmatched, isUnderstood } from './order-flags';
import { recordOrder } from './record';
import { netPaidByLine } from './refunds';
import { reportOf } from './report';

/** Stands for the cart of an order that an operator attached, since one taken by phone has none of ours. */
export const attachedCartId = (orderId: number): string => `attached:${orderId}`;

/** Stands for the cart of a sale at the till, whose order carries this reference. */
export const tillCartId = (reference: string): string => `till:${reference}`;

export async function checkoutOf(
  db: Db,
  { id, cartId, reference }: Pick<OrderChange, 'id' | 'cartId'> & { reference?: string | null },
): Promise<CheckoutRow | undefined> {
  for (const key of [attachedCartId(id), reference && tillCartId(reference), cartId]) {
    const checkout = key && (await findCheckout(db, 'store_cart_id', key));
    if (checkout) return checkout;
  }
  return undefined;
}

/** Reads an order from the store and appends whatever the ledger lacks. Safe to run any number of times. */
export async function syncOrder(ctx: AppContext, orderId: number): Promise<void> {
  const { db, store } = ctx;
  const order = await store.order(orderId);
  if (!order) return;
  const checkout = await checkoutOf(db, order);
  const concernsUs = checkout !== undefined || order.lines.some((line) => line.kind !== 'product');
  if (!concernsUs || !(await isUnderstood(ctx, order))) return;
  if (checkout) return recordOrder(ctx, checkout, await reportOf(store, order));
  await flagUnmatched(ctx, order, order.lines, netPaidByLine(order.lines, await store.refunds(orderId)));
}
