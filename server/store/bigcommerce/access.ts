import { z } from 'zod';
import type { NamedFinding } from '../adapter';
import { isStoreFailure, StoreRefusedError, StoreScopeError, StoreTokenError } from '../errors';
import { allV3Rows } from './paging';
import type { RestClient } from './rest-client';

/** Listing webhooks needs no scope, so a refusal is about the token or the store's hash. */
export async function checkAccess(rest: RestClient): Promise<NamedFinding> {
  const about = { name: 'Token', topic: 'token' } as const;
  try {
    await rest.request({ method: 'GET', path: '/v3/hooks' }, z.unknown());
    return { ...about, outcome: 'ok', detail: 'the store accepts it' };
  } catch (error) {
    if (!isStoreFailure(error)) throw error;
    const isRefused = [StoreTokenError, StoreScopeError, StoreRefusedError].some(
      (kind) => error instanceof kind,
    );
    return isRefused
      ? {
          ...about,
          outcome: 'failed',
          detail: `the store refuses this token for this hash (${error.message})`,
        }
      : { name: 'The store', topic: 'storeReach', outcome: 'failed', detail: error.message };
  }
}

const channel = z.object({ id: z.number(), name: z.string(), type: z.string().optional() });

export async function readChannels(rest: RestClient): Promise<{ id: number; name: string }[]> {
  try {
    return (await allV3Rows(rest, '/v3/channels', channel)).filter(({ type }) => type === 'storefront');
  } catch (error) {
    if (!isStoreFailure(error)) throw error;
    return [];
  }
}
