import { LRUCache } from 'lru-cache';
import type { AppContext } from '#server/app-context';
import { day, later, minute, second, timestamp } from '#server/platform/clock';
import { writeValue, writeValueIfAbsent } from '#server/platform/db/key-values';
import type { Context, Platform } from '#server/platform/platform';
import { inTransaction } from '#server/platform/transaction';
import type { ListedOrder } from '#server/store/store';
import { labelledListNumber } from '../labels';
import { checkoutOf } from './cart-ids';
import { mayHaveForgottenCarts } from './gap';
import { findOrder } from './queries';
import { queueInspection, queueOrderSync } from './queue-sync';

export const cursorName = 'orders-polled-until';
const overlapMs = 5 * minute;
const batchSize = 100;
const callsForABatch = 3;

/** More than this many in one poll are a backlog, which gives way to guests. */
const urgentBatches = 5;

/** A read for the poll to queue, at most `times` for one `state` of the order. */
interface Read {
  state: string;
  times: number;
  queue: typeof queueOrderSync;
}

/** An order with no checkout may have lost its cart, or hold money that was given outside any list. */
async function readOfOther(ctx: Context, order: ListedOrder): Promise<Read | null> {
  const { paymentStatus, totalCents, version, whole } = order;
  if (paymentStatus === 'unfinished') return null;
  if (whole && labelledListNumber(ctx.config, whole))
    return { state: version, times: 1, queue: queueOrderSync };
  if (whole?.lines.some(({ kind }) => kind !== 'product'))
    return { state: version, times: 1, queue: queueInspection };
  if (whole && !(await mayHaveForgottenCarts(ctx))) return null;
  // Staff cannot add money to an order without changing its total.
  return { state: `${paymentStatus} ${totalCents}`, times: 1, queue: queueInspection };
}

/** One of ours needs none while the list shows what was recorded. A read that loses a race gets a second chance. */
async function readOf(ctx: Context, order: ListedOrder): Promise<Read | null> {
  if ((await findOrder(ctx.db, order.id))?.store_version === order.version) return null;
  if (await checkoutOf(ctx.db, order)) return { state: order.version, times: 2, queue: queueOrderSync };
  return readOfOther(ctx, order);
}

/** Fixes where the first poll begins, before any checkout can be made. */
export function orderPollStart({ db, clock }: Platform): Promise<string> {
  return writeValueIfAbsent(db, cursorName, timestamp(clock));
}

interface Batch {
  /** The earliest that the cursor may be left at. */
  cursor: string;
  changes: ListedOrder[];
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
    changes.length >= batchSize ? later((changes.at(-1) as ListedOrder).modifiedAt, -second) : since;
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
  const timesQueued = new LRUCache<string, number>({ max: 10_000 });
  let resumeAt: string | undefined;
  let batches = 0;

  async function queueReads({ cursor, changes, next }: Batch): Promise<void> {
    const queued = await inTransaction(ctx, async (tx) => {
      const keys: string[] = [];
      for (const order of changes) {
        const read = await readOf(tx, order);
        const key = `${order.id} ${read?.state}`;
        if (!read || (timesQueued.get(key) ?? 0) >= read.times) continue;
        await read.queue(tx, order.id);
        keys.push(key);
      }
      // The cursor follows the store's clock, not ours.
      const reached = next ? [next] : changes.map(({ modifiedAt }) => modifiedAt);
      await writeValue(
        tx.db,
        cursorName,
        reached.reduce((a, b) => (a > b ? a : b), cursor),
      );
      return keys;
    });
    for (const key of queued) timesQueued.set(key, (timesQueued.get(key) ?? 0) + 1);
  }

  return async () => {
    do {
      const read = (): Promise<Batch> => readBatch(ctx, resumeAt);
      const isBacklog = batches >= urgentBatches;
      const batch = await (isBacklog ? ctx.store.quota.spend('background', callsForABatch, read) : read());
      await queueReads(batch);
      resumeAt = batch.next;
      batches = resumeAt ? batches + 1 : 0;
    } while (resumeAt);
  };
}
