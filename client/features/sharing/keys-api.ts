import { type Reply, request } from '#client/lib/api/request';
import { type ApiResponse, revalidating, useApi } from '#client/lib/api/use-api';

const keysRoute = 'GET /registries/{id}/keys';
const createRoute = 'POST /registries/{id}/keys';

export type NewKey = Reply<typeof createRoute>;

export function useKeys(id: string): ApiResponse<typeof keysRoute> {
  return useApi(keysRoute, { params: { id } });
}

const thenRevalidate = revalidating(keysRoute);

export function createKey(id: string, name: string): Promise<NewKey> {
  return thenRevalidate(request(createRoute, { params: { id }, body: { name } }));
}

export function revokeKey(id: string, keyId: string): Promise<void> {
  return thenRevalidate(request('DELETE /registries/{id}/keys/{keyId}', { params: { id, keyId } }));
}
