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

export async function saveKey({ db }: RegistryTx, key: KeyRow): Promise<void> {
  await db
    .insertInto('registry_keys')
    .values(key)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(key))
    .execute();
}

/** Answers with the keys that went. */
export function deleteKeys(
  { db, registry }: RegistryTx,
  which: Partial<Pick<KeyRow, 'id' | 'created_by' | 'partner_id'>>,
): Promise<KeyRow[]> {
  return db
    .deleteFrom('registry_keys')
    .where('registry_id', '=', registry.id)
    .where((eb) => eb.and(which))
    .returningAll()
    .execute();
}
