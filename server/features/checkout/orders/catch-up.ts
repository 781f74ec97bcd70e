import type { AppContext } from '#server/app-context';
import { raiseFlag } from '#server/platform/alerts/flags';
import { ordersUnreadSinceName } from '#server/platform/backups/restored';
import { later, second } from '#server/platform/clock';
import { deleteValue, readValue, writeValue } from '#server/platform/db/key-values';
import { inTransaction } from '#server/platform/transaction';
import { StoreQuotaError } from '#server/store/errors';
import type { ListedOrder } from '#server/store/store';
import { queueCardIssue } from '../../gift-money/ledger';
import { registryIdsWithMoney } from '../../gift-money/queries';
import { cursorName, orderPollStart } from './poll';
import { findOrder } from './queries';
import { queueOrderSync } from './queue-sync';
import { syncListedOrder } from './sync';

const progressName = 'orders-caught-up-to';
const batchSize = 50;

/** About five minutes of tries, after which one unreadable order may no longer keep the whole shop shut. */
const patientAttempts = 10;

async function readOrAlert(ctx: AppContext, order: ListedOrder, attempt: number): Promise<void> {
  const { id, version } = order;
  if ((await findOrder(ctx.db, id))?.store_version === version) return;
  try {
    await syncListedOrder(ctx, order, 'always');
  } catch (error) {
    if (error instanceof StoreQuotaError || attempt < patientAttempts) throw error;
    const message = `Order ${id} changed after the backup and cannot be read, so a gift in it may still show as free. Doro keeps trying.`;
    await raiseFlag(ctx, { kind: 'order-unread', subject: id }, message);
    await queueOrderSync(ctx, id);
  }
}

/** After a restore, reads every order that has changed since the backup, oldest first, and then lets selling resume. */
export function createCatchUp(ctx: AppContext): (attempt: number) => Promise<void> {
  const done = new Set<string>();
  return async (attempt) => {
    const { db, store } = ctx;
    const backedUpAt = await readValue(db, ordersUnreadSinceName);
    if (!backedUpAt) return;
    // The poll's cursor follows the store's clock, which may be behind ours.
    const [start = backedUpAt] = [backedUpAt, await orderPollStart(ctx)].sort();
    for (let hasMore = true; hasMore;) {
      const from = (await readValue(db, progressName)) ?? start;
      const changes = (await store.ordersChangedSince(later(from, -second), batchSize)).filter(
        (change) => !done.has(`${change.id} ${change.version}`),
      );
      for (const change of changes) {
        await readOrAlert(ctx, change, attempt);
        await writeValue(db, progressName, change.modifiedAt);
        done.add(`${change.id} ${change.version}`);
      }
      hasMore = changes.length > 0;
    }
    await inTransaction(ctx, async (tx) => {
      // Or the poll, and a restart before it has got through, would read them all a second time.
      await writeValue(tx.db, cursorName, (await readValue(tx.db, progressName)) ?? start);
      for (const name of [progressName, ordersUnreadSinceName]) await deleteValue(tx.db, name);
      // Money that looks uncollected may be on a card that was issued after the backup.
      for (const id of await registryIdsWithMoney(tx.db))
        await queueCardIssue({ jobs: tx.jobs, registry: { id } });
    });
    done.clear();
    ctx.log.info('Every order since the backup has been read');
  };
}
