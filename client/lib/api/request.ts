import type { Problem } from '#shared/contracts/fields';
import type { Routes } from '#shared/contracts/index';
import type { Parsed, Sent } from '#shared/contracts/operation';
import { facadeBase } from '#shared/facade';
import { currentLanguage } from '../i18n/language';
import { loadTexts } from '../i18n/setup';
import { isRecord } from '../storage';
import { ApiError, isTransient } from './api-error';
import { randomKey } from './random-key';

export type Route = keyof Routes;

type Part<R extends Route, P extends 'params' | 'query' | 'headers' | 'body'> =
  Sent<Routes[R], P> extends undefined
    ? Partial<Record<P, never>>
    : P extends 'query' | 'headers'
      ? Partial<Record<P, Sent<Routes[R], P>>>
      : Record<P, Sent<Routes[R], P>>;

export type Input<R extends Route> = Part<R, 'params'> &
  Part<R, 'query'> &
  Part<R, 'headers'> &
  Part<R, 'body'> &
  (Routes[R] extends { upload: object } ? { file: Blob } : { file?: never });
export type Body<R extends Route> = Sent<Routes[R], 'body'>;
export type Reply<R extends Route> = Parsed<Routes[R], 'response'>;

interface AnyInput {
  params?: Record<string, string | number>;
  query?: Record<string, string | number | undefined>;
  headers?: Record<string, string>;
  body?: unknown;
  file?: Blob;
}

const timeoutMs = 40_000;
const uploadTimeoutMs = 180_000;

function urlOf(route: Route, { params = {}, query = {} }: AnyInput): string {
  const [, pattern = ''] = route.split(' ');
  const path = pattern.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  const search = new URLSearchParams({ lang: currentLanguage() });
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== '') search.set(name, String(value));
  }
  return `${facadeBase}${path}?${search.toString()}`;
}

/** The address of an operation that answers with a file, for a link. */
export const downloadUrl: <R extends Route>(route: R, input: Input<R>) => string = urlOf;

async function send(route: Route, input: AnyInput, key: string): Promise<{ ok: boolean; content: unknown }> {
  const [method] = route.split(' ');
  const { body, file } = input;
  const headers = method === 'POST' ? { 'idempotency-key': key, ...input.headers } : input.headers;
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), file ? uploadTimeoutMs : timeoutMs);
  try {
    const response = await fetch(urlOf(route, input), {
      method,
      headers: body === undefined ? headers : { ...headers, 'content-type': 'application/json' },
      body: body === undefined ? file : JSON.stringify(body),
      signal: abort.signal,
    });
    return { ok: response.ok, content: response.status === 204 ? undefined : await response.json() };
  } catch {
    throw new ApiError(null);
  } finally {
    clearTimeout(timer);
  }
}

async function refusalOf(content: unknown): Promise<ApiError> {
  // A guest's first page comes without the words for the server's refusals.
  await loadTexts(['errors']).catch(() => undefined);
  return new ApiError(isRecord(content) && 'code' in content ? (content as Problem) : null);
}

/** Holds one `Idempotency-Key` until the outcome is known, so that a second try does nothing twice. */
export interface Attempt {
  key?: string;
}

/** The POSTs that may or may not have been done, by what they asked for. */
const unanswered = new Map<string, Attempt>();

/**
 * Calls one operation of the facade. Every failure is an `ApiError`. Asking for the same again after a lost reply
 * is the same attempt. Pass the action's own where a second try may ask for something else, as a form's does.
 */
export async function request<R extends Route>(route: R, input: Input<R>, own?: Attempt): Promise<Reply<R>> {
  const isPost = route.startsWith('POST');
  const asked = route + JSON.stringify(input);
  const attempt = own ?? unanswered.get(asked) ?? {};
  const key = attempt.key ?? randomKey();
  attempt.key = undefined;
  unanswered.delete(asked);
  try {
    const { ok, content } = await send(route, input, key);
    if (!ok) throw await refusalOf(content);
    // This may have undone an unanswered POST, and asking for that again is then a new wish.
    if (!isPost && !route.startsWith('GET')) unanswered.clear();
    return content as Reply<R>;
  } catch (error) {
    if (isPost && !input.file && isTransient(error)) unanswered.set(asked, Object.assign(attempt, { key }));
    throw error;
  }
}

/** Reads the file at a `downloadUrl`. Every failure is an `ApiError`. */
export async function fetchFile(url: string): Promise<File> {
  const noReply = (): never => {
    throw new ApiError(null);
  };
  const response = await fetch(url).catch(noReply);
  if (!response.ok) throw await refusalOf(await response.json().catch(noReply));
  const name = /filename="?([^";]+)/.exec(response.headers.get('content-disposition') ?? '')?.[1];
  const content = await response.blob().catch(noReply);
  return new File([content], name ?? '', { type: content.type });
}
