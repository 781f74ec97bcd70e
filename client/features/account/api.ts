import { type Body, downloadUrl, request } from '#client/lib/api/request';
import { remember } from '#client/lib/api/use-api';
import { forgetSession, refreshSession } from '#client/entities/account/session';

export async function updateAccount(body: Body<'PATCH /me'>): Promise<void> {
  await remember('GET /sessions/current', {}, { account: await request('PATCH /me', { body }) });
}

export async function changePassword(body: Body<'PUT /me/password'>): Promise<void> {
  await request('PUT /me/password', { body });
  // It also cancels a pending change of address.
  await refreshSession();
}

export function accountExportUrl(): string {
  return downloadUrl('GET /me/export', {});
}

export async function deleteAccount(password: string, leavePage: () => void): Promise<void> {
  await request('POST /me/deletion', { body: { password } });
  await forgetSession(leavePage);
}
