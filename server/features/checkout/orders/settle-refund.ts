import type { AppContext } from '#server/app-context';
import { invalidField, OperatorError, ProblemError } from '#server/platform/problem';
import { findRefundReview } from './queries';
import { recordOrder } from './record';
import { reportOf } from './report';
import { checkoutOf } from './cart-ids';

/** Takes a person's word for all that went back on an order with no refund record. Zero means that the status was a mistake. */
export async function settleRefund(ctx: AppContext, orderId: number, cents: number): Promise<void> {
  const review = await findRefundReview(ctx.db, orderId);
  if (!review) throw new OperatorError(`Order ${orderId} has no refund that the store lacks a record of.`);
  const order = await ctx.store.order(orderId);
  const checkout = order && (await checkoutOf(ctx.db, order));
  if (!order || !checkout) throw new ProblemError('order_not_found');
  if (cents > order.totalCents) throw invalidField('amountCents', 'too_big', order.totalCents);
  const report = await reportOf(ctx.store, order, await ctx.store.refunds(orderId));
  await recordOrder(ctx, checkout, { ...report, refundedByHandCents: cents });
}
