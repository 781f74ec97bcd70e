import { timestamp } from '#server/platform/clock';
import type { Platform } from '#server/platform/platform';
import { lockRegistry, updateRegistryRow } from './queries';
import { queueSweep } from './queue-sweep';

/** While it lasts nobody reaches the registry and nothing is paid out, but orders are still credited. A null reason lifts it. */
export function setSuspension(platform: Platform, registryId: string, reason: string | null): Promise<void> {
  return platform.db.transaction().execute(async (trx) => {
    await lockRegistry(trx, registryId);
    await updateRegistryRow(trx, registryId, {
      suspended_at: reason === null ? null : timestamp(platform.clock),
      suspension_reason: reason,
    });
    if (reason === null) await queueSweep(platform, trx, registryId);
  });
}
