import type { Context } from '#server/platform/platform';

export function queueOrderSync(ctx: Context, orderId: number): Promise<void> {
  return ctx.jobs.enqueue('sync-order', { orderId }, { subject: orderId });
}
