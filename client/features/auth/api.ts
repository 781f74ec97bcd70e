import { mutate } from 'swr';
import { isProblem } from '#client/lib/api/api-error';
import { type Body, request } from '#client/lib/api/request';
import { type ApiResponse, clearCached, oneTimeCode, revalidate, useApi } from '#client/lib/api/use-api';
import { cacheAccount, revalidateSession, setAccount } from '#client/entities/account/session';
import { track } from '#client/entities/tracking/events';

export type MailedCode = Body<'POST /email-confirmations'>;

/** Confirms as soon as it is rendered with a code. */
export function useEmailConfirmation(body: MailedCode | null): ApiResponse<'POST /email-confirmations'> {
  return useApi('POST /email-confirmations', body && { body }, {
    ...oneTimeCode,
    anyAccount: false,
    onSuccess: () => void revalidateSession(),
  });
}

export function requestPasswordReset(email: string): Promise<void> {
  return request('POST /password-resets', { body: { email } });
}

export function useResetCheck(body: MailedCode | null): ApiResponse<'POST /password-resets/check'> {
  return useApi('POST /password-resets/check', body && { body }, oneTimeCode);
}

export async function completePasswordReset(body: Body<'POST /password-resets/complete'>): Promise<void> {
  await request('POST /password-resets/complete', { body });
  // The reset ends its own account's sessions, but this browser may be in another's.
  if ((await request('GET /sessions/current', {})).account) await request('DELETE /sessions/current', {});
  await cacheAccount(null);
}

export async function signIn(body: Body<'POST /sessions'>): Promise<void> {
  const account = await request('POST /sessions', { body });
  track('login', { guest: false });
  await setAccount(account);
}

/** The same account again, so its answers are read anew and not dropped, which would empty the page. */
export async function resumeSession(body: Body<'POST /sessions'>): Promise<void> {
  await cacheAccount(await request('POST /sessions', { body }));
  await mutate(() => true);
}

export async function startSignUp(body: Body<'POST /accounts'>): Promise<string> {
  return (await request('POST /accounts', { body })).signUpId;
}

export function resendSignUpCode(signUpId: string): Promise<void> {
  return request('POST /accounts/resend', { body: { signUpId } });
}

/** `onCreated` runs before any page learns of the new session. */
export async function confirmSignUp(
  body: Body<'POST /accounts/confirm'>,
  onCreated: () => void,
): Promise<void> {
  const account = await request('POST /accounts/confirm', { body }).catch(async (error: unknown) => {
    // Another tab, or a try whose reply was cut off, may have finished it.
    if (isProblem(error, 'sign_up_gone')) await revalidateSession();
    throw error;
  });
  onCreated();
  await setAccount(account);
}

export function useOwnerInvitation(code: string | null): ApiResponse<'POST /owner-invitations/check'> {
  return useApi('POST /owner-invitations/check', code ? { body: { code } } : null, oneTimeCode);
}

/** Answers with the registry's id. */
export async function acceptOwnerInvitation(code: string): Promise<string> {
  const { registryId } = await request('POST /owner-invitations/accept', { body: { code } });
  // Accepting also confirms the address.
  await Promise.all([
    clearCached('GET /me/registries', 'GET /registries/{id}'),
    revalidate('GET /sessions/current'),
  ]);
  return registryId;
}
