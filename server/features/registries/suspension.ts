import { timestamp } from '#server/platform/clock';
import type { Platform } from '#server/platform/platform';
import { updateRegistryRow, withRegistryLock } from './queries';
import { queueSweep } from './queue-sweep';

/** While it lasts nobody reaches the registry and nothing is paid out, but orders are still credited. A null reason lifts it. */
export function setSuspension(ctx: Platform, registryId: string, reason: string | null): Promise<void> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    await updateRegistryRow(tx, {
      suspended_at: reason === null ? null : timestamp(tx.clock),
      suspension_reason: reason,
    });
    if (reason === null) await queueSweep(tx, registryId);
  });
}
