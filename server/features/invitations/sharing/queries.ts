import type { Db } from '#server/platform/db/schema';
import type { RegistryTx } from '../../registries/lock-queries';

export async function failedRecipients(db: Db, registryId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('share_failures')
    .select('recipient')
    .where('registry_id', '=', registryId)
    .orderBy('failed_at')
    .execute();
  return rows.map((row) => row.recipient);
}

export async function insertShareFailure(
  { db, registry }: RegistryTx,
  recipient: string,
  at: string,
): Promise<void> {
  await db
    .insertInto('share_failures')
    .values({ registry_id: registry.id, recipient, failed_at: at })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Those of `recipients`, or else all of the registry's. */
export async function deleteShareFailures(
  { db, registry }: RegistryTx,
  recipients?: string[],
): Promise<void> {
  const all = db.deleteFrom('share_failures').where('registry_id', '=', registry.id);
  await (recipients ? all.where('recipient', 'in', recipients) : all).execute();
}
