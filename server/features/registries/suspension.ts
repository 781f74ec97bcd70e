import { timestamp } from '#server/platform/clock';
import type { Platform } from '#server/platform/platform';
import { lockRegistry, updateRegistryRow } from './queries';

/** While it lasts nobody reaches the registry and nothing is paid out, but orders are still credited. A null reason lifts it. */
export function setSuspension(
  { db, clock, jobs }: Platform,
  registryId: string,
  reason: string | null,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockRegistry(trx, registryId);
    await updateRegistryRow(trx, registryId, {
      suspended_at: reason === null ? null : timestamp(clock),
      suspension_reason: reason,
    });
    if (reason === null) await jobs.enqueue(trx, 'sweep', { registryId }, { subject: registryId });
  });
}
