import type { AppContext } from '#server/app-context';
import { day, later, minute, timestamp } from '#server/platform/clock';
import { readValue, writeValue } from '#server/platform/db/key-values';
import type { Db } from '#server/platform/db/schema';
import { inTransaction, type Tx } from '#server/platform/transaction';
import type { StoreOrder } from '#server/store/store';
import { orderPollStart } from './poll';
import { findOrder, hasRefundNotice, type OrderRow, saveRefundNotice } from './queries';
import { queueOrderSync } from './queue-sync';

// Most orders are never refunded, so an order's refunds are read only once something says that it has some.

const cursorName = 'refunds-polled-until';
const overlapMs = 5 * minute;

/** It counts only in the transaction that records the order, since a notice can come at any time before. */
export async function mayHaveRefunds(
  db: Db,
  order: StoreOrder,
  known: OrderRow | undefined,
): Promise<boolean> {
  return (
    order.markedRefunded !== null ||
    order.paymentStatus === 'undone' ||
    order.lines.some((line) => line.quantityRefunded > 0) ||
    (known !== undefined && known.refunded_cents !== 0) ||
    hasRefundNotice(db, order.id)
  );
}

/** Every later read of the order includes its refunds. One that is not recorded yet may still turn out to be ours. */
export async function noteRefund(tx: Tx, orderId: number, refundId = 0): Promise<void> {
  const isNew = await saveRefundNotice(tx, orderId, refundId);
  if ((isNew || refundId === 0) && (await findOrder(tx.db, orderId))) await queueOrderSync(tx, orderId);
}

/** A refund that names no line shows nowhere on its order, once staff have moved the status on. */
export async function pollRefunds(ctx: AppContext): Promise<void> {
  // The first cursor comes from our clock, which may be ahead of the store's.
  const saved = (await readValue(ctx.db, cursorName)) ?? later(await orderPollStart(ctx), -day);
  const [cursor = saved] = [saved, timestamp(ctx.clock)].sort();
  const refunds = await ctx.store.refundsSince(later(cursor, -overlapMs));
  await inTransaction(ctx, async (tx) => {
    for (const { id, orderId } of refunds) await noteRefund(tx, orderId, id);
    const reached = refunds.reduce(
      (latest, { createdAt }) => (createdAt > latest ? createdAt : latest),
      cursor,
    );
    await writeValue(tx.db, cursorName, reached);
  });
}
