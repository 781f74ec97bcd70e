import type { AppContext } from '#server/app-context';
import { day, later, minute, second, timestamp } from '#server/platform/clock';
import { writeValue, writeValueIfAbsent } from '#server/platform/db/key-values';
import type { Db } from '#server/platform/db/schema';
import type { Context, Platform } from '#server/platform/platform';
import { inTransaction } from '#server/platform/transaction';
import type { OrderChange } from '#server/store/store';
import { checkoutOf } from './cart-ids';
import { mayHaveForgottenCarts } from './gap';
import { findOrder } from './queries';

export const cursorName = 'orders-polled-until';
const overlapMs = 5 * minute;
const batchSize = 100;

export function queueOrderSync(ctx: Context, orderId: number): Promise<void> {
  return ctx.jobs.enqueue('sync-order', { orderId }, { subject: orderId });
}

const inspectionSubject = (orderId: number, totalCents?: number): string => `${orderId}:${totalCents ?? ''}`;

/** They share one lane, so that the shop's other orders never take more than one of the workers. */
function queueInspection({ jobs }: Context, orderId: number, totalCents?: number): Promise<void> {
  return jobs.enqueue(
    'inspect-order',
    { orderId, totalCents },
    { subject: inspectionSubject(orderId, totalCents) },
  );
}

/** An order with no checkout matters once it is paid. One that may be from a forgotten cart must hold its gifts before that. */
export async function isWorthInspecting(ctx: Context, { paymentStatus }: OrderChange): Promise<boolean> {
  if (paymentStatus === 'awaitingPayment') return mayHaveForgottenCarts(ctx);
  return paymentStatus !== 'unfinished';
}

export async function isRecorded(db: Db, { id, modifiedAt, paymentStatus }: OrderChange): Promise<boolean> {
  const known = await findOrder(db, id);
  return known?.modified_at === modifiedAt && known.payment_status === paymentStatus;
}

/** The store sends several events for one order, and one read that begins after them answers all. */
export async function queueOrderOfEvent(
  ctx: Platform,
  order: Pick<OrderChange, 'id' | 'cartId'>,
): Promise<void> {
  if (order.cartId) {
    // An event with a cart says only that the order exists, and another event says that too.
    if ((await checkoutOf(ctx.db, order)) && !(await findOrder(ctx.db, order.id)))
      await queueOrderSync(ctx, order.id);
  } else if (!(await ctx.jobs.isWaiting('sync-order', order.id))) {
    await ((await findOrder(ctx.db, order.id)) ? queueOrderSync : queueInspection)(ctx, order.id);
  }
}

/** For a read of the whole order that is about to begin, and will be retried until it succeeds. */
export function cancelInspection({ jobs }: Platform, orderId: number): Promise<void> {
  return jobs.cancel('inspect-order', inspectionSubject(orderId));
}

/** What a change that the poll has seen still needs. */
type Need = 'confirming' | 'nothing';

/** Times are whole seconds, so an order can change again without looking changed: ours are read once more when that second is over. */
async function queueChange(ctx: Context, change: OrderChange, need: Need | undefined): Promise<Need> {
  if (need === 'nothing') return need;
  if (!(await checkoutOf(ctx.db, change))) {
    if (await isWorthInspecting(ctx, change)) await queueInspection(ctx, change.id, change.totalCents);
    return 'nothing';
  }
  const isUnread = need === undefined && !(await isRecorded(ctx.db, change));
  const canConfirm = !isUnread && later(change.modifiedAt, 2 * second) <= timestamp(ctx.clock);
  if (isUnread || canConfirm) await queueOrderSync(ctx, change.id);
  return canConfirm ? 'nothing' : 'confirming';
}

/** Fixes where the first poll begins, before any checkout can be made. */
export function orderPollStart({ db, clock }: Platform): Promise<string> {
  return writeValueIfAbsent(db, cursorName, timestamp(clock));
}

interface Batch {
  /** The earliest that the cursor may be left at. */
  cursor: string;
  changes: OrderChange[];
  /** Where the next batch begins, if there is one. */
  next: string | undefined;
}

/**
 * A cursor that came from the store always finds its own order again. One that finds nothing came from our clock,
 * which may be ahead of the store's, so the last day is searched for orders of ours.
 */
async function readBatch(ctx: AppContext, resumeAt: string | undefined): Promise<Batch> {
  const [saved, now] = [await orderPollStart(ctx), timestamp(ctx.clock)];
  const cursor = saved < now ? saved : now;
  const since = resumeAt ?? later(cursor, -overlapMs);
  const changes = await ctx.store.ordersChangedSince(since, batchSize);
  const next =
    changes.length >= batchSize ? later((changes.at(-1) as OrderChange).modifiedAt, -second) : since;
  if (changes.length > 0) return { cursor, changes, next: next > since ? next : undefined };
  const earlier = await ctx.store.ordersChangedSince(later(cursor, -day));
  for (const change of earlier) if (await checkoutOf(ctx.db, change)) changes.push(change);
  return { cursor: earlier.at(-1)?.modifiedAt ?? cursor, changes, next: undefined };
}

/**
 * Webhooks get lost and switch themselves off, so every changed order is also found by asking.
 * Each batch is saved, so a backlog that outlasts the store's quota is still worked off.
 */
export function createOrderPoll(ctx: AppContext): () => Promise<void> {
  let needs = new Map<string, Need>();
  let stillNeeded = new Map<string, Need>();
  let resumeAt: string | undefined;
  return async () => {
    do {
      const { cursor, changes, next } = await readBatch(ctx, resumeAt);
      const found = new Map<string, Need>();
      await inTransaction(ctx, async (tx) => {
        for (const change of changes) {
          const key = JSON.stringify(change);
          found.set(key, await queueChange(tx, change, stillNeeded.get(key) ?? needs.get(key)));
        }
        // The cursor follows the store's clock, not ours.
        const reached = next ? [next] : changes.map(({ modifiedAt }) => modifiedAt);
        await writeValue(
          tx.db,
          cursorName,
          reached.reduce((a, b) => (a > b ? a : b), cursor),
        );
      });
      for (const [key, need] of found) stillNeeded.set(key, need);
      resumeAt = next;
    } while (resumeAt);
    [needs, stillNeeded] = [stillNeeded, new Map<string, Need>()];
  };
}
