import type { Db } from '#server/platform/db/schema';
import type { Platform } from '#server/platform/platform';

/** The sweep decides for itself whether the registry has closed, so asking too often does no harm. */
export function queueSweep({ jobs }: Platform, db: Db, registryId: string, runAt?: string): Promise<void> {
  return jobs.enqueue(db, 'sweep', { registryId }, { subject: registryId, runAt });
}
