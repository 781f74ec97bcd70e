import type { Selectable, Updateable } from 'kysely';
import type { Db, Tables } from '#server/platform/db/schema';
import type { RegistryTx } from '../queries';

export type ItemRow = Selectable<Tables['items']>;
export type ItemUpdate = Updateable<Tables['items']>;

/** Archived ones too, in the order in which they were added. */
export function allItemsOf(db: Db, registryId: string): Promise<ItemRow[]> {
  return db
    .selectFrom('items')
    .selectAll()
    .where('registry_id', '=', registryId)
    .orderBy('position')
    .execute();
}

export async function listedItemsOf(db: Db, registryId: string): Promise<ItemRow[]> {
  return (await allItemsOf(db, registryId)).filter((item) => !item.archived_at);
}

export function findItem(db: Db, registryId: string, itemId: string): Promise<ItemRow | undefined> {
  return db
    .selectFrom('items')
    .selectAll()
    .where('registry_id', '=', registryId)
    .where('id', '=', itemId)
    .executeTakeFirst();
}

export async function insertItem({ db }: RegistryTx, item: ItemRow): Promise<ItemRow> {
  await db.insertInto('items').values(item).execute();
  return item;
}

export function updateItemRow({ db }: RegistryTx, id: string, changes: ItemUpdate): Promise<ItemRow> {
  return db.updateTable('items').set(changes).where('id', '=', id).returningAll().executeTakeFirstOrThrow();
}

/** Options can hold an engraving, and the identity repeats them. */
export async function eraseItemTexts({ db }: RegistryTx, registryId: string): Promise<void> {
  await db
    .updateTable('items')
    .set((eb) => ({
      note: null,
      identity: eb.ref('id'),
      options: '{"chosen":[],"labels":{"en":[],"el":[]}}',
    }))
    .where('registry_id', '=', registryId)
    .execute();
}
