import type { Site } from '#shared/contracts/site';
import { type ApiResponse, useApi } from './use-api';

/** The server ends every title with the site's name. */
const servedName = import.meta.env.SSR ? '' : document.title.replace(/.* · /, '');

const siteScope = { anyLanguage: true, anyAccount: true };
const menuScope = { anyAccount: true };

export function useSite(): Site | undefined {
  return useApi('GET /site', {}, { ...siteScope, revalidateOnFocus: false, revalidateIfStale: false }).data;
}

export function useSiteName(): string {
  return useSite()?.name ?? servedName;
}

export function useMenu(): ApiResponse<'GET /menu'> {
  return useApi(
    'GET /menu',
    {},
    { ...menuScope, focusThrottleInterval: 300_000, revalidateIfStale: false, keepPreviousData: true },
  );
}

/** Tells whether the store has one of the well-known content pages. */
export function useHasPage(): (path: string) => boolean {
  const { data } = useMenu();
  return (path) => data?.pages.includes(path) ?? false;
}
