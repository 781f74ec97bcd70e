import { formatCents } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { OperatorError } from '#server/platform/problem';
import { findRefundReview } from './queries';
import { recordOrder } from './record';
import { reportOf } from './report';
import { checkoutOf } from './sync';

/** Takes a person's word for all that went back on an order with no refund record. Zero means that the status was a mistake. */
export async function settleRefund(ctx: AppContext, orderId: number, cents: number): Promise<void> {
  const review = await findRefundReview(ctx.db, orderId);
  if (!review) throw new OperatorError(`Order ${orderId} has no refund that the store lacks a record of.`);
  const order = await ctx.store.order(orderId);
  const checkout = order && (await checkoutOf(ctx.db, order));
  if (!order || !checkout) throw new OperatorError(`The store has no order ${orderId}.`);
  if (cents > order.totalCents)
    throw new OperatorError(`Order ${orderId} came to only ${formatCents(order.totalCents, 'en')}.`);
  await recordOrder(ctx, checkout, { ...(await reportOf(ctx.store, order)), refundedByHandCents: cents });
}
