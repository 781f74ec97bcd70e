import type { Db, Tables } from '#server/platform/db/schema';
import type { RegistryTx } from '../../registries/lock-queries';

type DesignRow = Tables['invitation_designs'];

export function findDesign(
  db: Db,
  registryId: string,
): Promise<Pick<DesignRow, 'fields' | 'background_tag' | 'registry_name'> | undefined> {
  return db
    .selectFrom('invitation_designs')
    .select(['fields', 'background_tag', 'registry_name'])
    .where('registry_id', '=', registryId)
    .executeTakeFirst();
}

export async function readBackground(db: Db, registryId: string): Promise<Buffer | null> {
  const row = await db
    .selectFrom('invitation_designs')
    .select('background')
    .where('registry_id', '=', registryId)
    .executeTakeFirst();
  return row?.background ?? null;
}

export async function upsertDesign(
  { db }: RegistryTx,
  registryId: string,
  changes: Partial<Omit<DesignRow, 'registry_id'>>,
): Promise<void> {
  await db
    .insertInto('invitation_designs')
    .values({ registry_id: registryId, ...changes })
    .onConflict((conflict) => conflict.column('registry_id').doUpdateSet(changes))
    .execute();
}

export async function deleteDesign({ db, registry }: RegistryTx): Promise<void> {
  await db.deleteFrom('invitation_designs').where('registry_id', '=', registry.id).execute();
}
