import type { Input } from '#client/lib/api/request';
import { type ApiResponse, useApi } from '#client/lib/api/use-api';

export const giftsRoute = 'GET /registries/{id}/gifts';
export const refreshMs = 30_000;

export function useGifts(
  id: string,
  query: Input<typeof giftsRoute>['query'],
): ApiResponse<typeof giftsRoute> {
  return useApi(
    giftsRoute,
    { params: { id }, query },
    { refreshInterval: refreshMs, keepPreviousData: true },
  );
}
