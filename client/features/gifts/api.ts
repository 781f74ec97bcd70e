import { downloadUrl, request } from '#client/lib/api/request';
import { revalidate } from '#client/lib/api/use-api';
import { giftsRoute } from '#client/entities/gift/use-gifts';

export async function setThanked(id: string, giftId: string, thanked: boolean): Promise<void> {
  await request('PATCH /registries/{id}/gifts/{giftId}', { params: { id, giftId }, body: { thanked } });
  await revalidate(giftsRoute);
}

export function giftsCsvUrl(id: string): string {
  return downloadUrl('GET /registries/{id}/gifts/export', { params: { id } });
}
