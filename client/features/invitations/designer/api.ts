import type { DesignFields, InvitationDesign } from '#shared/contracts/invitations';
import type { Language } from '#shared/languages';
import { request } from '#client/lib/api/request';
import { ifMatch } from '#client/lib/api/revisions';
import { cacheDesign } from '#client/entities/invitation/api';

export function reloadDesign(id: string): Promise<InvitationDesign> {
  return cacheDesign(id, request('GET /registries/{id}/invitation', { params: { id } }));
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
