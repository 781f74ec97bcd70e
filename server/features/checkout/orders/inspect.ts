import { LRUCache } from 'lru-cache';
import type { AppContext } from '#server/app-context';
import type { JobPayloads } from '#server/platform/jobs/kinds';
import type { OrderChange } from '#server/store/store';
import { checkoutOf } from './cart-ids';
import { mayHaveForgottenCarts } from './gap';
import { isRecorded, isWorthInspecting, queueOrderSync } from './poll';
import { syncOrder } from './sync';

/**
 * Looks at an order that is probably the shop's own, with as few calls as will do. It may turn out to be ours, or to
 * hold a contribution or a gift card that was bought outside any registry.
 */
export function createOrderInspection(
  ctx: AppContext,
): (order: JobPayloads['inspect-order']) => Promise<void> {
  // The totals of orders that hold only products. Staff cannot add money to one without changing its total.
  const plainOrders = new LRUCache<number, number>({ max: 10_000 });

  async function inspectLines(orderId: number, totalCents: number): Promise<void> {
    if (plainOrders.get(orderId) === totalCents) return;
    const mayBeOurs = (await mayHaveForgottenCarts(ctx)) || (await ctx.store.orderHasMoneyLines(orderId));
    if (!mayBeOurs || !(await syncOrder(ctx, orderId))) plainOrders.set(orderId, totalCents);
  }

  async function syncUnlessRecorded(order: OrderChange): Promise<void> {
    // The event that names its cart has usually queued it already.
    await ctx.jobs.attempt('sync-order', String(order.id));
    if (!(await isRecorded(ctx.db, order))) await queueOrderSync(ctx, order.id);
  }

  return async ({ orderId, totalCents }) => {
    if (totalCents !== undefined) return inspectLines(orderId, totalCents);
    const order = await ctx.store.orderSummary(orderId);
    if (!order || (await isRecorded(ctx.db, order))) return;
    if (await checkoutOf(ctx.db, order)) await syncUnlessRecorded(order);
    else if (await isWorthInspecting(ctx, order)) await inspectLines(orderId, order.totalCents);
  };
}
