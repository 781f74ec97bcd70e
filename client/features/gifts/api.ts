import type { Gift } from '#shared/contracts/gifts';
import type { Place } from '#shared/vocabulary';
import { downloadUrl, request } from '#client/lib/api/request';
import { revalidate } from '#client/lib/api/use-api';
import { type Paging, usePages } from '#client/lib/api/use-pages';
import { giftsRoute, refreshMs } from '#client/entities/gift/use-gifts';

export const pageSize = 25;

export async function setThanked(id: string, giftId: string, thanked: boolean): Promise<void> {
  await request('PATCH /registries/{id}/gifts/{giftId}', { params: { id, giftId }, body: { thanked } });
  await revalidate(giftsRoute);
}

export function giftsCsvUrl(id: string): string {
  return downloadUrl('GET /registries/{id}/gifts/export', { params: { id } });
}

/** Every page is read again, because a new gift moves the later ones along. */
export function useGiftPages(id: string, place: Place | undefined): Paging<Gift> {
  return usePages(
    giftsRoute,
    { params: { id }, query: { limit: pageSize, place } },
    { revalidateAll: true, revalidateOnFocus: true, refreshInterval: refreshMs },
  );
}
