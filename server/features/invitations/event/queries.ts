import type { Db } from '#server/platform/db/schema';
import type { RegistryTx } from '../../registries/lock-queries';

export async function readEventFields(db: Db, registryId: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('events')
    .select('fields')
    .where('registry_id', '=', registryId)
    .executeTakeFirst();
  return row?.fields;
}

export async function upsertEvent({ db, registry }: RegistryTx, fields: string): Promise<void> {
  await db
    .insertInto('events')
    .values({ registry_id: registry.id, fields })
    .onConflict((conflict) => conflict.column('registry_id').doUpdateSet({ fields }))
    .execute();
}

export async function deleteEvent({ db, registry }: RegistryTx): Promise<void> {
  await db.deleteFrom('events').where('registry_id', '=', registry.id).execute();
}
