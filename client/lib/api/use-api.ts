import useSWR, { mutate, SWRConfig, type SWRConfiguration, type SWRResponse } from 'swr';
import type { Language } from '#shared/languages';
import { currentLanguage, useLanguage } from '../i18n/language';
import { useServedPage } from '../served/served-page';
import type { ApiError } from './api-error';
import { type Input, type Reply, request, type Route } from './request';

export type ApiResponse<R extends Route> = SWRResponse<Reply<R>, ApiError>;

/**
 * By default a cached answer serves one language and one account. A read may widen that, and must then
 * pass the same scope to `useApi` and `setCached`.
 */
export interface CacheScope {
  /** A switch of language does not load the answer again. */
  anyLanguage?: boolean;
  /** The answer stays in the cache when somebody signs in or out. */
  anyAccount?: boolean;
}

interface CacheKey {
  route: Route;
  input: unknown;
  language: Language | null;
  anyAccount: boolean;
}

/** For a mailed code. Using it may spend it, so nothing sends it a second time. */
export const oneTimeCode = {
  anyLanguage: true,
  anyAccount: true,
  revalidateOnFocus: false,
  revalidateOnReconnect: false,
};

function keyOf(route: Route, input: unknown, language: Language, scope: CacheScope = {}): CacheKey {
  return {
    route,
    input,
    language: scope.anyLanguage ? null : language,
    anyAccount: scope.anyAccount ?? false,
  };
}

/** A cached read; a null input waits. */
export function useApi<R extends Route>(
  route: R,
  input: Input<R> | null,
  options?: CacheScope & SWRConfiguration<Reply<R>, ApiError>,
): ApiResponse<R> {
  const language = useLanguage();
  const served = useServedPage();
  const fallbackData =
    options?.anyLanguage || served?.language === language ? (served?.answers[route] as Reply<R>) : undefined;
  return useSWR<Reply<R>, ApiError>(
    input && keyOf(route, input, language, options),
    input && (() => request(route, input)),
    fallbackData ? { ...options, fallbackData } : options,
  );
}

/** Puts an answer that is known already into the cache; undefined drops the old one. */
export async function setCached<R extends Route>(
  route: R,
  input: Input<R>,
  reply: Reply<R> | undefined,
  scope?: CacheScope,
): Promise<void> {
  await mutate(keyOf(route, input, currentLanguage(), scope), reply, { revalidate: false });
}

/** SWR knows an entry's key only once a hook has read it. */
function isKeyOf(routes: Route[]): (key?: CacheKey) => boolean {
  return (key) => routes.some((route) => route === key?.route);
}

/** A filter never sees the lists that `usePages` has put together. */
const pagedKeys = (): string[] =>
  [...SWRConfig.defaultValue.cache.keys()].filter((key) => key.startsWith('$inf$'));

/** Reloads what these routes have answered, showing the old answers meanwhile. */
export async function revalidate(...routes: Route[]): Promise<void> {
  const paged = pagedKeys().filter((key) => routes.some((route) => key.includes(`"${route}"`)));
  await Promise.all([mutate(isKeyOf(routes)), ...paged.map((key) => mutate(key))]);
}

/** Follows a change with a reload, after a failure too: the reply may have been lost, or someone else was quicker. */
export function revalidating(...routes: Route[]): <T>(change: Promise<T>) => Promise<T> {
  return (change) => change.finally(() => revalidate(...routes));
}

/** Drops what these routes have answered, and reloads what is on screen. */
export async function clearCached(...routes: Route[]): Promise<void> {
  await mutate(isKeyOf(routes), undefined);
}

/** Drops every answer that is not marked `anyAccount`, and reloads what is on screen. */
export async function clearAccountCache(): Promise<void> {
  await mutate((key?: CacheKey) => !key?.anyAccount, undefined);
  for (const key of pagedKeys()) await mutate(key, undefined);
}
