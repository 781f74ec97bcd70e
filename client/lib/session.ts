import type { Account } from '#shared/contracts/accounts';
import { type Body, request } from './api/request';
import { forget, type Loaded, remember, useApi } from './api/use-api';
import { storedCart } from './cart/stored-cart';
import { track } from './tracking/events';
import { wizardDraft } from './wizard-draft';

export function useSession(): Loaded<'GET /sessions/current'> {
  return useApi('GET /sessions/current', {});
}

/** Null for a visitor, undefined while that is not known. */
export function useAccount(): Account | null | undefined {
  return useSession().data?.account;
}

async function become(account: Account | null): Promise<void> {
  await forget(
    'GET /me/registries',
    'GET /registries/{id}',
    'GET /registries/{id}/items',
    'GET /registries/{id}/statistics',
    'GET /registries/{id}/gifts',
    'GET /registries/{id}/gift-cards',
    'GET /registries/{id}/owners',
    'GET /registries/{id}/sharing',
    'GET /registries/{id}/guests',
    'GET /registries/{id}/invitation',
  );
  await remember('GET /sessions/current', {}, { account });
}

export async function signIn(body: Body<'POST /sessions'>): Promise<void> {
  const account = await request('POST /sessions', { body });
  track('login', { guest: false });
  await become(account);
}

/** `onCreated` runs before any page learns of the new session. */
export async function register(body: Body<'POST /accounts'>, onCreated: () => void): Promise<void> {
  const account = await request('POST /accounts', { body });
  onCreated();
  await become(account);
}

/** `leavePage` runs before any page learns of it, or a protected one would ask to log in again. */
export async function forgetSession(leavePage: () => void): Promise<void> {
  leavePage();
  storedCart.set(null);
  wizardDraft.set(null);
  await become(null);
}

export async function signOut(leavePage: () => void): Promise<void> {
  await request('DELETE /sessions/current', {});
  track('sign_out');
  await forgetSession(leavePage);
}
