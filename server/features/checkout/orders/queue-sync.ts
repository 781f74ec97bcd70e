import type { Context } from '#server/platform/platform';

export function queueOrderSync(ctx: Context, orderId: number): Promise<void> {
  return ctx.jobs.enqueue('sync-order', { orderId }, { subject: orderId });
}

/** For an order that is probably the shop's own. They share one lane, and the calls that nobody else wants. */
export function queueInspection(ctx: Context, orderId: number): Promise<void> {
  return ctx.jobs.enqueue('inspect-order', { orderId }, { subject: orderId });
}
