import { ordersUnreadSinceName } from '#server/platform/backups/restored';
import { day, minute, timestamp } from '#server/platform/clock';
import { readValue, writeValue, writeValueIfAbsent } from '#server/platform/db/key-values';
import type { Db } from '#server/platform/db/schema';
import { lastPolledAt } from '#server/platform/jobs/backlog';
import type { Context } from '#server/platform/platform';

// A restore leaves a gap in which checkouts were made that the database has never heard of.

const watchName = 'forgotten-carts-until';
const marksName = 'carts-marked-since';

/** A cart lives for 30 days from its last change. */
const watchMs = 45 * day;

export async function isCatchingUp(db: Db): Promise<boolean> {
  return (await readValue(db, ordersUnreadSinceName)) !== undefined;
}

/** Whether an order that looks like the shop's own is worth the calls that find out. */
export async function mayHaveForgottenCarts({ db, clock }: Context): Promise<boolean> {
  return ((await readValue(db, watchName)) ?? '') > timestamp(clock);
}

/** For the start. A disk's snapshot that was put back looks just like a server that was off, so both count. */
export async function noticeGap({ db, clock }: Context): Promise<void> {
  const polledAt = await lastPolledAt(db);
  // An upgrade from a release that marked no carts has nothing to find.
  const hasMarkedCarts = (await readValue(db, marksName)) !== undefined;
  if (hasMarkedCarts && polledAt && polledAt < timestamp(clock, -5 * minute))
    await writeValueIfAbsent(db, ordersUnreadSinceName, polledAt);
  if (await isCatchingUp(db)) await writeValue(db, watchName, timestamp(clock, watchMs));
  await writeValueIfAbsent(db, marksName, timestamp(clock));
}
