import { forgetSession } from '../session';
import { type Body, downloadUrl, request } from './request';
import { askedOnce, type Loaded, refresh, remember, useApi } from './use-api';

export type MailedCode = Body<'POST /email-confirmations'>;

const refreshSession = (): Promise<void> => refresh('GET /sessions/current');

export async function updateAccount(body: Body<'PATCH /me'>): Promise<void> {
  await remember('GET /sessions/current', {}, { account: await request('PATCH /me', { body }) });
}

export async function changePassword(body: Body<'PUT /me/password'>): Promise<void> {
  await request('PUT /me/password', { body });
  // It also cancels a pending change of address.
  await refreshSession();
}

export function resendConfirmation(): Promise<void> {
  return request('POST /me/email-confirmation', {});
}

/** Confirms as soon as it is rendered with a code. */
export function useEmailConfirmation(body: MailedCode | null): Loaded<'POST /email-confirmations'> {
  return useApi('POST /email-confirmations', body && { body }, {
    ...askedOnce,
    onSuccess: () => void refreshSession(),
  });
}

export function requestPasswordReset(email: string): Promise<void> {
  return request('POST /password-resets', { body: { email } });
}

export function useResetCheck(body: MailedCode | null): Loaded<'POST /password-resets/check'> {
  return useApi('POST /password-resets/check', body && { body }, askedOnce);
}

export async function completePasswordReset(body: Body<'POST /password-resets/complete'>): Promise<void> {
  await request('POST /password-resets/complete', { body });
  await refreshSession();
}

export function accountExportUrl(): string {
  return downloadUrl('GET /me/export', {});
}

export async function deleteAccount(password: string, leavePage: () => void): Promise<void> {
  await request('POST /me/deletion', { body: { password } });
  await forgetSession(leavePage);
}
