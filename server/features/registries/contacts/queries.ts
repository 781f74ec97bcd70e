import type { Db, Tables } from '#server/platform/db/schema';
import type { RegistryTx } from '../lock-queries';

export type KeptContact = Tables['kept_contacts'];

export function findKeptContact(db: Db, registryId: string): Promise<KeptContact | undefined> {
  return db.selectFrom('kept_contacts').selectAll().where('registry_id', '=', registryId).executeTakeFirst();
}

export async function saveKeptContact({ db }: RegistryTx, contact: KeptContact): Promise<void> {
  await db
    .insertInto('kept_contacts')
    .values(contact)
    .onConflict((conflict) => conflict.column('registry_id').doUpdateSet(contact))
    .execute();
}

export async function deleteKeptContact({ db, registry }: RegistryTx): Promise<void> {
  await db.deleteFrom('kept_contacts').where('registry_id', '=', registry.id).execute();
}
