import { isProblem } from '#client/lib/api/api-error';
import { request } from '#client/lib/api/request';
import { type ApiResponse, revalidate, useApi } from '#client/lib/api/use-api';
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
    'GET /staff/branches',
    'GET /staff/partners',
    'GET /staff/partners/{partnerId}/webhooks',
    'GET /staff/started-lists',
    'GET /me/staff-session',
  );
}

/** Makes a change and shows its result. */
export const send: typeof request = async (route, input, attempt) => {
  try {
    const reply = await request(route, input, attempt);
    await refreshDesk();
    return reply;
  } catch (error) {
    recheckAccess(error);
    if (isProblem(error, 'idempotency_key_reused')) await refreshDesk();
    throw error;
  }
};
