import type { AppContext } from '#server/app-context';
import { later, minute, timestamp } from '#server/platform/clock';
import { writeValue, writeValueIfAbsent } from '#server/platform/db/key-values';
import type { Context, Platform } from '#server/platform/platform';
import { inTransaction } from '#server/platform/transaction';
import { findCheckout } from '../queries';

const cursorName = 'orders-polled-until';
const overlapMs = 5 * minute;

export function queueOrderSync(ctx: Context, orderId: number): Promise<void> {
  return ctx.jobs.enqueue('sync-order', { orderId }, { subject: orderId });
}

/** Fixes where the first poll begins, before any checkout can be made. */
export function orderPollStart({ db, clock }: Platform): Promise<string> {
  return writeValueIfAbsent(db, cursorName, timestamp(clock));
}

/** Webhooks get lost and switch themselves off, so every changed order is also found by asking. */
export function createOrderPoll(ctx: AppContext): () => Promise<void> {
  let timesQueued = new Map<string, number>();
  return async () => {
    const cursor = await orderPollStart(ctx);
    const changes = await ctx.store.ordersChangedSince(later(cursor, -overlapMs));
    const counted = new Map<string, number>();
    await inTransaction(ctx, async (tx) => {
      for (const change of changes) {
        const key = JSON.stringify(change);
        const times = timesQueued.get(key) ?? 0;
        // Times are whole seconds, so an order can change again without looking changed: ours are read twice.
        const isDue =
          times === 0 || (times === 1 && (await findCheckout(tx.db, 'store_cart_id', change.cartId ?? '')));
        if (isDue) await queueOrderSync(tx, change.id);
        counted.set(key, times + 1);
      }
      // The cursor follows the store's clock, not ours.
      const latest = changes.reduce(
        (newest, { modifiedAt }) => (modifiedAt > newest ? modifiedAt : newest),
        cursor,
      );
      if (latest > cursor) await writeValue(tx.db, cursorName, latest);
    });
    timesQueued = counted;
  };
}
