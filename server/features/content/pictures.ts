import type { PictureUse } from '#shared/contracts/settings';
import { facadeBase } from '#shared/facade';
import { day, timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { settingChanges } from '#server/platform/db/setting-changes';
import { newId } from '#server/platform/ids';
import { toPicture } from '#server/platform/pictures/upload';
import type { Platform } from '#server/platform/platform';
import { inTransaction } from '#server/platform/transaction';
import { deleteSitePictures, insertSitePicture, readSitePicture } from './picture-queries';

const folder = `${facadeBase}/site/pictures/`;

const sizes: Record<PictureUse, Parameters<typeof toPicture>[3]> = {
  logo: { pixels: 600, height: 160, fit: 'inside', keepsTransparency: true },
  icon: { pixels: 180, fit: 'cover', keepsTransparency: true },
  photo: { pixels: 1400, fit: 'inside' },
};

const idIn = (url: unknown): string[] =>
  typeof url === 'string' && url.startsWith(folder) ? [url.slice(folder.length)] : [];

export async function isSitePicture(db: Db, url: string): Promise<boolean> {
  return (await readSitePicture(db, idIn(url)[0] ?? '')) !== undefined;
}

/** Only its pixels are kept. One that was ever saved in a setting stays, since mail that has been sent shows it. */
export async function addSitePicture(
  ctx: Platform,
  userId: string,
  upload: Buffer,
  use: PictureUse,
): Promise<string> {
  const [id, picture] = [newId(), await toPicture(ctx, userId, upload, sizes[use])];
  await inTransaction(ctx, async ({ db, clock }) => {
    const savedIds = (await settingChanges(db)).flatMap(({ value }) => idIn(JSON.parse(value)));
    await deleteSitePictures(db, timestamp(clock, -day), savedIds);
    await insertSitePicture(db, { id, picture, created_at: timestamp(clock) });
  });
  return folder + id;
}
