import { type Body, downloadUrl, request } from '#client/lib/api/request';
import { cacheAccount, clearSession, revalidateSession } from '#client/entities/account/session';

export async function updateAccount(body: Body<'PATCH /me'>): Promise<void> {
  await cacheAccount(await request('PATCH /me', { body }));
}

export async function confirmNewEmail(body: Body<'POST /email-confirmations'>): Promise<void> {
  // After a failure too: the reply may have been lost, or another tab was quicker.
  await request('POST /email-confirmations', { body }).finally(revalidateSession);
}

export async function changePassword(body: Body<'PUT /me/password'>): Promise<void> {
  await request('PUT /me/password', { body });
  // It also cancels a pending change of address.
  await revalidateSession();
}

export function accountExportUrl(): string {
  return downloadUrl('GET /me/export', {});
}

export async function deleteAccount(password: string, leavePage: () => void): Promise<void> {
  await request('POST /me/deletion', { body: { password } });
  await clearSession(leavePage);
}
