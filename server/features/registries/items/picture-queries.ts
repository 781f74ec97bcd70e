import type { Db } from '#server/platform/db/schema';
import { newId } from '#server/platform/ids';
import type { RegistryTx } from '../lock-queries';
import { type ItemRow, updateItemRow } from './queries';

export async function readItemPicture(
  db: Db,
  registryId: string,
  itemId: string,
): Promise<Buffer | undefined> {
  const row = await db
    .selectFrom('item_pictures')
    .select('picture')
    .where('registry_id', '=', registryId)
    .where('item_id', '=', itemId)
    .executeTakeFirst();
  return row?.picture;
}

export async function saveItemPicture(
  tx: RegistryTx,
  item: ItemRow,
  picture: Buffer | null,
): Promise<ItemRow> {
  await tx.db.deleteFrom('item_pictures').where('item_id', '=', item.id).execute();
  if (picture)
    await tx.db
      .insertInto('item_pictures')
      .values({ item_id: item.id, registry_id: item.registry_id, picture })
      .execute();
  return updateItemRow(tx, item.id, { picture_tag: picture && newId().slice(0, 8) });
}

export async function deleteItemPictures({ db, registry }: RegistryTx): Promise<void> {
  await db.deleteFrom('item_pictures').where('registry_id', '=', registry.id).execute();
  await db.updateTable('items').set({ picture_tag: null }).where('registry_id', '=', registry.id).execute();
}
