import type { Registry } from '#shared/contracts/registries';
import { type ApiResponse, revalidate, setCached, useApi } from '#client/lib/api/use-api';

const countsRefreshMs = 15_000;
const registryRefreshMs = 60_000;
const registryScope = { anyLanguage: true };

export function useRegistry(idOrSlug: string): ApiResponse<'GET /registries/{id}'> {
  return useApi(
    'GET /registries/{id}',
    { params: { id: idOrSlug } },
    { ...registryScope, refreshInterval: registryRefreshMs },
  );
}

/** Undefined drops the registry from the cache. */
export function cacheRegistry(id: string, registry: Registry | undefined): Promise<void> {
  return setCached('GET /registries/{id}', { params: { id } }, registry, registryScope);
}

/** Keeps the old language's items until the new ones come, so key the page by its registry. */
export function useItems(idOrSlug: string): ApiResponse<'GET /registries/{id}/items'> {
  return useApi(
    'GET /registries/{id}/items',
    { params: { id: idOrSlug } },
    { refreshInterval: countsRefreshMs, keepPreviousData: true },
  );
}

export function useStatistics(id: string): ApiResponse<'GET /registries/{id}/statistics'> {
  return useApi(
    'GET /registries/{id}/statistics',
    { params: { id } },
    { anyLanguage: true, refreshInterval: countsRefreshMs },
  );
}

export function useMyRegistries(): ApiResponse<'GET /me/registries'> {
  return useApi('GET /me/registries', {}, { anyLanguage: true });
}

export function revalidateItems(): Promise<void> {
  return revalidate(
    'GET /registries/{id}/items',
    'GET /registries/{id}/statistics',
    'GET /registries/{id}/checklist',
    'GET /registries/{id}/home',
  );
}
