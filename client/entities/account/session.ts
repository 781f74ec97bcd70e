import { t } from 'i18next';
import { flushSync } from 'react-dom';
import type { Account } from '#shared/contracts/accounts';
import { request } from '#client/lib/api/request';
import { type ApiResponse, clearAccountCache, revalidate, setCached, useApi } from '#client/lib/api/use-api';
import { confirm } from '#client/ui/confirm';
import { currentCart, storedCart } from '#client/entities/cart/stored-cart';
import { wizardDraft } from '#client/entities/registry/wizard-draft';
import { track } from '#client/entities/tracking/events';

/** `setAccount` replaces this answer itself, so that no page sees a moment without one. */
const scope = { anyLanguage: true, anyAccount: true };

export function useSession(): ApiResponse<'GET /sessions/current'> {
  return useApi('GET /sessions/current', {}, scope);
}

/** Null for a visitor, undefined while that is not known. */
export function useAccount(): Account | null | undefined {
  return useSession().data?.account;
}

export function cacheAccount(account: Account | null): Promise<void> {
  return setCached('GET /sessions/current', {}, { account }, scope);
}

/** For signing in or out: nothing that was loaded for the previous account is shown to the next. */
export async function setAccount(account: Account | null): Promise<void> {
  await clearAccountCache();
  await cacheAccount(account);
}

/** `leavePage` runs before any page learns of it, or a protected one would ask to log in again. */
export async function clearSession(leavePage: () => void): Promise<void> {
  flushSync(leavePage);
  storedCart.set(null);
  wizardDraft.set(null);
  await setAccount(null);
}

export async function signOut(leavePage: () => void): Promise<void> {
  const question = {
    title: t('signOutCart.title'),
    message: t('signOutCart.message'),
    action: t('nav.signOut'),
  };
  if (currentCart().lines.length > 0 && !(await confirm(question))) return;
  await request('DELETE /sessions/current', {});
  track('sign_out');
  await clearSession(leavePage);
}

export const revalidateSession = (): Promise<void> => revalidate('GET /sessions/current');

export function resendConfirmation(): Promise<void> {
  return request('POST /me/email-confirmation', {});
}
