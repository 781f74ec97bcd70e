import useSWR, { mutate, preload, type SWRConfiguration, type SWRResponse } from 'swr';
import type { Language } from '#shared/languages';
import { currentLanguage, useLanguage } from '../i18n/language';
import type { ApiError } from './api-error';
import { type Input, type Reply, request, type Route } from './request';

export type ApiResponse<R extends Route> = SWRResponse<Reply<R>, ApiError>;

/** These read the same in every language, so a switch of language does not load them again. */
const untranslated: Route[] = [
  'GET /site',
  'GET /sessions/current',
  'GET /me/registries',
  'GET /registries/{id}',
  'GET /registries/{id}/statistics',
  'GET /checkouts/{checkoutId}',
  'GET /registries/{id}/owners',
  'GET /registries/{id}/guests',
  'GET /registries/{id}/invitation',
  'POST /email-confirmations',
  'POST /password-resets/check',
  'POST /newsletter-subscriptions/confirm',
];

/** For a mailed code, which using it may spend. */
export const oneTimeCode = { revalidateOnFocus: false, revalidateOnReconnect: false };

function keyOf<R extends Route>(route: R, input: Input<R>, language: Language): unknown[] {
  return [route, input, untranslated.includes(route) ? null : language];
}

/** A cached read; a null input waits. */
export function useApi<R extends Route>(
  route: R,
  input: Input<R> | null,
  config?: SWRConfiguration<Reply<R>, ApiError>,
): ApiResponse<R> {
  const language = useLanguage();
  return useSWR<Reply<R>, ApiError>(
    input && keyOf(route, input, language),
    input && (() => request(route, input)),
    config,
  );
}

const preloads: Promise<unknown>[] = [];
const preloadGraceMs = 100;
let hasRendered = false;

/** Starts a read before its component exists. The component's hook reports any failure. */
export function preloadApi<R extends Route>(route: R, input: Input<R>): void {
  const key = keyOf(route, input, currentLanguage());
  const keep = (reply: Reply<R>): unknown => hasRendered || mutate(key, reply, { revalidate: false });
  preloads.push(preload(key, () => request(route, input)).then(keep, () => undefined));
}

/** A page whose answers are in the cache is laid out once, and not again for each. A slow answer is not waited for. */
export async function awaitPreloads(): Promise<void> {
  await Promise.race([Promise.all(preloads), new Promise((resolve) => setTimeout(resolve, preloadGraceMs))]);
  hasRendered = true;
}

/** Puts an answer that is known already into the cache; undefined drops the old one. */
export async function setCached<R extends Route>(
  route: R,
  input: Input<R>,
  reply: Reply<R> | undefined,
): Promise<void> {
  await mutate(keyOf(route, input, currentLanguage()), reply, { revalidate: false });
}

function isKeyOf(routes: Route[]): (key: unknown) => boolean {
  return (key) => Array.isArray(key) && routes.includes(key[0] as Route);
}

/** Reloads what these routes have answered, showing the old answers meanwhile. */
export async function revalidate(...routes: Route[]): Promise<void> {
  await mutate(isKeyOf(routes));
}

/** Drops what these routes have answered, and reloads what is on screen. */
export async function clearCached(...routes: Route[]): Promise<void> {
  await mutate(isKeyOf(routes), undefined);
}
