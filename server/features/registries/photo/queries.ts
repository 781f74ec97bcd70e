import type { Db, Tables } from '#server/platform/db/schema';
import type { RegistryTx } from '../lock-queries';

export type PhotoSize = 'thumbnail' | 'large' | 'preview';

export async function readPhoto(db: Db, registryId: string, size: PhotoSize): Promise<Buffer | undefined> {
  const row = await db
    .selectFrom('registry_photos')
    .select(size)
    .where('registry_id', '=', registryId)
    .executeTakeFirst();
  // A photo from before there were previews stands in for its own.
  return row && (row[size] ?? readPhoto(db, registryId, 'large'));
}

export async function deletePhoto({ db }: RegistryTx, registryId: string): Promise<void> {
  await db.deleteFrom('registry_photos').where('registry_id', '=', registryId).execute();
}

export async function insertPhoto({ db }: RegistryTx, photo: Tables['registry_photos']): Promise<void> {
  await db.insertInto('registry_photos').values(photo).execute();
}
