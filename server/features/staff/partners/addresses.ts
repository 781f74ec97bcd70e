import { isIP } from 'node:net';
import type { FieldCode } from '#shared/error-codes';
import { isLoopback } from '#server/platform/config/addresses';
import type { Config } from '#server/platform/config/config';
import { invalidField } from '#server/platform/problem';

// A partner's addresses as a manager types them. Each function answers with the address to keep, or refuses its field.

function read(field: string, typed: string, problemOf: (url: URL) => FieldCode | false): URL {
  const whole = typed.includes('://') ? typed : `https://${typed}`;
  const url = URL.canParse(whole) ? new URL(whole) : null;
  const isPlain = url && !url.username && !url.password && !whole.includes('#') && !/[*\s]/.test(whole);
  if (!isPlain || !/^https?:$/.test(url.protocol)) throw invalidField(field, 'invalid_link');
  const problem = url.protocol === 'http:' && !isLoopback(url.hostname) ? 'https_required' : problemOf(url);
  if (problem) throw invalidField(field, problem);
  return url;
}

export function readOrigins(typed: string[]): string[] {
  const hasMore = (url: URL): FieldCode | false => url.href !== `${url.origin}/` && 'not_an_origin';
  return [...new Set(typed.map((each, index) => read(`origins.${index}`, each, hasMore).origin))];
}

/** As typed, since the partner's requests must match them exactly. */
export function readRedirectUris(typed: string[]): string[] {
  const kept = typed.map((each, index) => {
    const { href } = read(`redirectUris.${index}`, each, () => false);
    return each.includes('://') ? each : href;
  });
  return [...new Set(kept)];
}

/** Where a name leads is checked on every call. This only tells the manager early. */
export function readWebhookUrl({ store }: Config, typed: string): string {
  return read('webhookUrl', typed, ({ hostname }) => {
    const host = hostname.replace(/^\[(.*)\]$/, '$1');
    if (isLoopback(host)) return store.live !== null && 'not_public';
    return isIP(host) !== 0 && 'not_public';
  }).href;
}
