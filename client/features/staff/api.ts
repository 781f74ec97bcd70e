import { useRef } from 'react';
import { isProblem } from '#client/lib/api/api-error';
import { randomKey } from '#client/lib/api/random-key';
import { type Input, type Reply, request, type Route } from '#client/lib/api/request';
import { type ApiResponse, revalidate, useApi } from '#client/lib/api/use-api';
import { currentLanguage } from '#client/lib/i18n/language';
import { revalidateSession, useAccount } from '#client/entities/account/session';

export function useIsManager(): boolean {
  return useAccount()?.staffRole === 'manager';
}

export function useRecord(id: string): ApiResponse<'GET /staff/registries/{id}'> {
  return useApi('GET /staff/registries/{id}', { params: { id } });
}

/** After a refusal of the caller, lets the way in find out what is missing. */
export function recheckAccess(error: unknown): void {
  if (isProblem(error, 'sign_in_required', 'staff_only', 'manager_only', 'second_factor_required'))
    void revalidateSession().then(() => revalidate('GET /me/staff-session'));
}

/** Reloads whatever of the desk is on screen. */
export function refreshDesk(): Promise<void> {
  return revalidate(
    'GET /staff/registries/{id}',
    'GET /staff/registries/{id}/gifts',
    'GET /staff/registries/{id}/deliveries',
    'GET /staff/deliveries',
    'GET /staff/deliveries/{deliveryId}',
    'GET /staff/till-days',
    'GET /staff/alerts',
    'GET /staff/abuse',
    'GET /staff/members',
    'GET /me/staff-session',
  );
}

type Send = <R extends Route>(route: R, input: Input<R>) => Promise<Reply<R>>;

/** Makes a change and shows its result. Trying the same change again after a failure repeats its `Idempotency-Key`. */
export function useSend(): Send {
  const attempt = useRef<{ intention: string; key: string }>(null);
  return async (route, input) => {
    const intention = JSON.stringify([route, input, currentLanguage()]);
    if (attempt.current?.intention !== intention) attempt.current = { intention, key: randomKey() };
    try {
      const reply = await request(route, input, attempt.current.key);
      attempt.current = null;
      await refreshDesk();
      return reply;
    } catch (error) {
      recheckAccess(error);
      throw error;
    }
  };
}
