import { newId } from '#server/platform/ids';
import { toPicture } from '#server/platform/images';
import type { Platform } from '#server/platform/platform';
import { type RegistryRow, updateRegistryRow, withRegistryLock } from '../queries';
import { deletePhoto, insertPhoto } from './queries';

export async function setPhoto(ctx: Platform, registryId: string, upload: Buffer): Promise<RegistryRow> {
  const large = await toPicture(ctx, upload, { pixels: 1600, fit: 'inside' });
  const thumbnail = await toPicture(ctx, large, { pixels: 120, fit: 'cover' });
  return withRegistryLock(ctx, registryId, async (tx) => {
    await deletePhoto(tx, registryId);
    await insertPhoto(tx, { registry_id: registryId, thumbnail, large });
    return updateRegistryRow(tx, { photo_tag: newId().slice(0, 8) });
  });
}

export function removePhoto(ctx: Platform, registryId: string): Promise<RegistryRow> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    await deletePhoto(tx, registryId);
    return updateRegistryRow(tx, { photo_tag: null });
  });
}
