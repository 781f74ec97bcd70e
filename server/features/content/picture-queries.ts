import type { Db, Tables } from '#server/platform/db/schema';

export async function readSitePicture(db: Db, id: string): Promise<Buffer | undefined> {
  const row = await db.selectFrom('site_pictures').select('picture').where('id', '=', id).executeTakeFirst();
  return row?.picture;
}

export async function insertSitePicture(db: Db, row: Tables['site_pictures']): Promise<void> {
  await db.insertInto('site_pictures').values(row).execute();
}

export async function deleteSitePictures(db: Db, madeBefore: string, exceptIds: string[]): Promise<void> {
  await db
    .deleteFrom('site_pictures')
    .where('created_at', '<', madeBefore)
    .where('id', 'not in', ['', ...exceptIds])
    .execute();
}
