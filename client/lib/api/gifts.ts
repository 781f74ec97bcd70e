import { downloadUrl, type Input, request } from './request';
import { type Loaded, refresh, useApi } from './use-api';

const giftsRoute = 'GET /registries/{id}/gifts';
const refreshMs = 30_000;

export function useGifts(id: string, query: Input<typeof giftsRoute>['query']): Loaded<typeof giftsRoute> {
  return useApi(
    giftsRoute,
    { params: { id }, query },
    { refreshInterval: refreshMs, keepPreviousData: true },
  );
}

export async function setThanked(id: string, giftId: string, thanked: boolean): Promise<void> {
  await request('PATCH /registries/{id}/gifts/{giftId}', { params: { id, giftId }, body: { thanked } });
  await refresh(giftsRoute);
}

export function giftsCsvUrl(id: string): string {
  return downloadUrl('GET /registries/{id}/gifts/export', { params: { id } });
}
