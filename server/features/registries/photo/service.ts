import type { Db } from '#server/platform/db/schema';
import { newId } from '#server/platform/ids';
import { toJpeg } from '#server/platform/images';
import { lockRegistry, type RegistryRow, updateRegistryRow } from '../queries';
import { deletePhoto, insertPhoto } from './queries';

export async function setPhoto(db: Db, registryId: string, upload: Buffer): Promise<RegistryRow> {
  const large = await toJpeg(upload, { pixels: 1600, fit: 'inside' });
  const thumbnail = await toJpeg(large, { pixels: 120, fit: 'cover' });
  return db.transaction().execute(async (trx) => {
    await lockRegistry(trx, registryId);
    await deletePhoto(trx, registryId);
    await insertPhoto(trx, { registry_id: registryId, thumbnail, large });
    return updateRegistryRow(trx, registryId, { photo_tag: newId().slice(0, 8) });
  });
}

export function removePhoto(db: Db, registryId: string): Promise<RegistryRow> {
  return db.transaction().execute(async (trx) => {
    await lockRegistry(trx, registryId);
    await deletePhoto(trx, registryId);
    return updateRegistryRow(trx, registryId, { photo_tag: null });
  });
}
