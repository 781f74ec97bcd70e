import type { Db, Tables } from '#server/platform/db/schema';

export type PhotoSize = 'thumbnail' | 'large';

export async function readPhoto(db: Db, registryId: string, size: PhotoSize): Promise<Buffer | undefined> {
  const row = await db
    .selectFrom('registry_photos')
    .select(size)
    .where('registry_id', '=', registryId)
    .executeTakeFirst();
  return row?.[size];
}

export async function deletePhoto(trx: Db, registryId: string): Promise<void> {
  await trx.deleteFrom('registry_photos').where('registry_id', '=', registryId).execute();
}

export async function insertPhoto(trx: Db, photo: Tables['registry_photos']): Promise<void> {
  await trx.insertInto('registry_photos').values(photo).execute();
}
