import type { DesignFields, InvitationDesign, RsvpAnswer } from '#shared/contracts/invitations';
import type { Language } from '#shared/languages';
import { isProblem } from '#client/lib/api/api-error';
import { request } from '#client/lib/api/request';
import { ifMatch } from '#client/lib/api/revisions';
import { type ApiResponse, revalidate, setCached, useApi } from '#client/lib/api/use-api';

const designRoute = 'GET /registries/{id}/invitation';
const invitationRoute = 'GET /invitations/{token}';
const designScope = { anyLanguage: true };

async function cacheDesign(id: string, reply: Promise<InvitationDesign>): Promise<InvitationDesign> {
  const design = await reply;
  await setCached(designRoute, { params: { id } }, design, designScope);
  return design;
}

export function useDesign(id: string): ApiResponse<typeof designRoute> {
  return useApi(designRoute, { params: { id } }, designScope);
}

export function reloadDesign(id: string): Promise<InvitationDesign> {
  return cacheDesign(id, request(designRoute, { params: { id } }));
}

export function saveDesign(id: string, body: DesignFields, revision: string): Promise<InvitationDesign> {
  return cacheDesign(
    id,
    request('PUT /registries/{id}/invitation', { params: { id }, headers: ifMatch(revision), body }),
  );
}

export function setBackground(id: string, file: Blob): Promise<InvitationDesign> {
  return cacheDesign(id, request('PUT /registries/{id}/invitation/background', { params: { id }, file }));
}

export function removeBackground(id: string): Promise<InvitationDesign> {
  return cacheDesign(id, request('DELETE /registries/{id}/invitation/background', { params: { id } }));
}

export function sendTestInvitation(id: string, language: Language): Promise<void> {
  return request('POST /registries/{id}/invitation/test', { params: { id }, query: { language } });
}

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
