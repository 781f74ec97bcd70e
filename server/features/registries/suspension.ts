import { timestamp } from '#server/platform/clock';
import type { Platform } from '#server/platform/platform';
import { lockRegistry, updateRegistryRow } from './queries';
import { queueSweep } from './queue-sweep';

/** While it lasts nobody reaches the registry and nothing is paid out, but orders are still credited. A null reason lifts it. */
export function setSuspension(ctx: Platform, registryId: string, reason: string | null): Promise<void> {
  return ctx.db.transaction().execute(async (trx) => {
    await lockRegistry(trx, registryId);
    await updateRegistryRow(trx, registryId, {
      suspended_at: reason === null ? null : timestamp(ctx.clock),
      suspension_reason: reason,
    });
    if (reason === null) await queueSweep(ctx, trx, registryId);
  });
}
