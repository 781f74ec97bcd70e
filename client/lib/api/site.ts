import type { Site } from '#shared/contracts/site';
import { useApi } from './use-api';

export function useSite(): Site | undefined {
  return useApi('GET /site', {}, { revalidateOnFocus: false, revalidateIfStale: false }).data;
}

export function useSiteName(): string {
  return useSite()?.name ?? 'Doro';
}
