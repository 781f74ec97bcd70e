import type { RsvpAnswer } from '#shared/contracts/answers';
import { isProblem } from '#client/lib/api/api-error';
import { type Attempt, type Body, request } from '#client/lib/api/request';
import { type ApiResponse, revalidate, setCached, useApi } from '#client/lib/api/use-api';

const invitationRoute = 'GET /invitations/{token}';
const linkRoute = 'GET /reply-links/{token}';
const replyRoute = 'POST /reply-links/{token}/replies';

/** Keeps the old language's words until the new ones come, so a half-written answer stays. */
export function useInvitation(token: string): ApiResponse<typeof invitationRoute> {
  return useApi(invitationRoute, { params: { token } }, { keepPreviousData: true });
}

export async function answerInvitation(token: string, body: RsvpAnswer): Promise<void> {
  try {
    const invitation = await request('PUT /invitations/{token}/rsvp', { params: { token }, body });
    await setCached(invitationRoute, { params: { token } }, invitation);
  } catch (error) {
    // The page then says whom to contact, and which answer stands.
    if (isProblem(error, 'reply_deadline_passed')) await revalidate(invitationRoute);
    throw error;
  }
}

export function useOpenInvitation(token: string): ApiResponse<typeof linkRoute> {
  return useApi(linkRoute, { params: { token } }, { keepPreviousData: true });
}

export async function sendReply(
  token: string,
  body: Body<typeof replyRoute>,
  attempt: Attempt,
): Promise<void> {
  await request(replyRoute, { params: { token }, body }, attempt);
}

export function unsubscribe(token: string): Promise<void> {
  return request('POST /unsubscriptions/{token}', { params: { token } });
}
