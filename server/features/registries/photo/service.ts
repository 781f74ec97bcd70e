import type { Look } from '#shared/contracts/registries';
import { newId } from '#server/platform/ids';
import { type Focus, subjectOf, toPicture } from '#server/platform/pictures/upload';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { type RegistryTx, withRegistryLock } from '../lock-queries';
import type { OwnerAction } from '../owners/service';
import { getRegistry, type RegistryRow, updateRegistryRow } from '../queries';
import { deletePhoto, insertPhoto, type PhotoSize, readPhoto } from './queries';

type Photo = Record<PhotoSize, Buffer>;

async function cropsOf(ctx: Platform, userId: string, large: Buffer, focus: Focus): Promise<Photo> {
  return {
    large,
    thumbnail: await toPicture(ctx, userId, large, { pixels: 120, fit: 'cover', focus }),
    preview: await toPicture(ctx, userId, large, { pixels: 1200, height: 630, fit: 'cover', focus }),
  };
}

async function storePhoto(tx: RegistryTx, photo: Photo, { x, y }: Focus): Promise<RegistryRow> {
  await deletePhoto(tx, tx.registry.id);
  await insertPhoto(tx, { registry_id: tx.registry.id, ...photo });
  return updateRegistryRow(tx, { photo_tag: newId().slice(0, 8), photo_focus_x: x, photo_focus_y: y });
}

export async function setPhoto(
  ctx: Platform,
  { registryId, userId }: OwnerAction,
  upload: Buffer,
): Promise<RegistryRow> {
  const large = await toPicture(ctx, userId, upload, { pixels: 1600, fit: 'inside' });
  const focus = await subjectOf(ctx, userId, large);
  const photo = await cropsOf(ctx, userId, large, focus);
  return withRegistryLock(ctx, registryId, (tx) => storePhoto(tx, photo, focus));
}

export async function changeLook(
  ctx: Platform,
  { registryId, userId }: OwnerAction,
  { theme, photoFocus }: Look,
): Promise<RegistryRow> {
  const { photo_tag: croppedTag } = await getRegistry(ctx.db, registryId);
  const large = photoFocus && (await readPhoto(ctx.db, registryId, 'large'));
  const photo = large && (await cropsOf(ctx, userId, large, photoFocus));
  return withRegistryLock(ctx, registryId, async (tx) => {
    if (photo) {
      // Cropping happens outside the lock, and the other owner may have changed the photo meanwhile.
      if (tx.registry.photo_tag !== croppedTag) throw new ProblemError('edit_conflict');
      await storePhoto(tx, photo, photoFocus);
    }
    return updateRegistryRow(tx, { theme: theme ?? tx.registry.theme });
  });
}

export function removePhoto(ctx: Platform, registryId: string): Promise<RegistryRow> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    await deletePhoto(tx, registryId);
    return updateRegistryRow(tx, { photo_tag: null });
  });
}
