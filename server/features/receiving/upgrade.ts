import { dateInAthens } from '#shared/calendar';
import { timestamp } from '#server/platform/clock';
import { readValue, writeValue } from '#server/platform/db/key-values';
import type { Platform } from '#server/platform/platform';
import { inTransaction, type Tx } from '#server/platform/transaction';
import { undoneOrderIds } from '../checkout/orders/queries';
import { markAwaitingStaff, unplacedOrderIds } from '../custody/queries';
import { lockRegistry } from '../registries/lock-queries';
import { endedRegistryIds, ordersWithUnknownCards, saveClosing } from './queries';

const doneName = 'places-upgraded-at';
const cardsDoneName = 'card-payments-upgraded-at';

const reread = ({ jobs }: Tx, orderId: number): Promise<void> =>
  jobs.enqueue('reread-order', { orderId }, { subject: orderId });

/** Formats 1 and 2 did not keep how much of an order gift cards paid. */
async function rereadForCards(tx: Tx): Promise<void> {
  if (await readValue(tx.db, cardsDoneName)) return;
  for (const orderId of await ordersWithUnknownCards(tx.db)) await reread(tx, orderId);
  await writeValue(tx.db, cardsDoneName, timestamp(tx.clock));
}

/**
 * Runs once on data of format 1. Lists that had ended get no closing mail, and their gifts wait for staff, who were
 * told to send them by hand. Old orders are read again for their addresses and disputes, one at a time.
 */
export function upgradePlaces(platform: Platform): Promise<void> {
  return inTransaction(platform, async (tx) => {
    await rereadForCards(tx);
    if (await readValue(tx.db, doneName)) return;
    for (const id of await endedRegistryIds(tx.db, dateInAthens(tx.clock.now()))) {
      const locked = await lockRegistry(tx, id);
      await markAwaitingStaff(locked);
      await saveClosing(locked, {
        announced: locked.registry.deleted_at ? 'deleted' : 'closed',
        goods_due_at: null,
        reminded: 0,
      });
    }
    for (const orderId of new Set([...(await unplacedOrderIds(tx.db)), ...(await undoneOrderIds(tx.db))]))
      await reread(tx, orderId);
    await writeValue(tx.db, doneName, timestamp(tx.clock));
  });
}
