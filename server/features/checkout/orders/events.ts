import type { Platform } from '#server/platform/platform';
import { inTransaction } from '#server/platform/transaction';
import type { OrderEvent } from '#server/store/store';
import { checkoutOf } from './cart-ids';
import { mayHaveForgottenCarts } from './gap';
import { findOrder } from './queries';
import { queueInspection, queueOrderSync } from './queue-sync';
import { noteRefund } from './refund-notices';

/**
 * The store sends several events for one order, and one read that begins after them answers all. An order that no event
 * shows to be ours is left to the poll.
 */
export async function queueOrderOfEvent(ctx: Platform, event: OrderEvent): Promise<void> {
  const { db, jobs } = ctx;
  const { id, cartId, about } = event;
  if (about === 'refund') await inTransaction(ctx, (tx) => noteRefund(tx, id));
  if (about === 'creation') {
    if (!cartId || (await findOrder(db, id))) return;
    if (await checkoutOf(db, event)) await queueOrderSync(ctx, id);
    else if (await mayHaveForgottenCarts(ctx)) await queueInspection(ctx, id);
    return;
  }
  // A first read that has begun may have missed this change.
  if ((await jobs.isRunning('sync-order', id)) || (await findOrder(db, id))) await queueOrderSync(ctx, id);
}
