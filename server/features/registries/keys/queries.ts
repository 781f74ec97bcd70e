import type { Db, Tables } from '#server/platform/db/schema';
import type { RegistryTx } from '../lock-queries';

export type KeyRow = Tables['registry_keys'];

export function keysOf(db: Db, registryId: string): Promise<KeyRow[]> {
  return db
    .selectFrom('registry_keys')
    .selectAll()
    .where('registry_id', '=', registryId)
    .orderBy('created_at')
    .execute();
}

export function findKey(db: Db, keyHash: string): Promise<KeyRow | undefined> {
  return db.selectFrom('registry_keys').selectAll().where('key_hash', '=', keyHash).executeTakeFirst();
}

export async function insertKey({ db }: RegistryTx, key: KeyRow): Promise<void> {
  await db.insertInto('registry_keys').values(key).execute();
}

export async function deleteKey(db: Db, registryId: string, id: string): Promise<boolean> {
  const deleted = await db
    .deleteFrom('registry_keys')
    .where('registry_id', '=', registryId)
    .where('id', '=', id)
    .returning('id')
    .execute();
  return deleted.length > 0;
}

export async function deleteKeysOf({ db }: RegistryTx, registryId: string, makerId?: string): Promise<void> {
  const all = db.deleteFrom('registry_keys').where('registry_id', '=', registryId);
  await (makerId ? all.where('created_by', '=', makerId) : all).execute();
}
