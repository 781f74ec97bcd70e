import { request } from './request';
import { askedOnce, forget, type Loaded, refresh, useApi } from './use-api';

const ownersRoute = 'GET /registries/{id}/owners';

export function useOwners(id: string): Loaded<typeof ownersRoute> {
  return useApi(ownersRoute, { params: { id } });
}

export async function inviteOwner(id: string, email: string): Promise<void> {
  await request('POST /registries/{id}/owner-invitation', { params: { id }, body: { email } });
  await refresh(ownersRoute);
}

export async function withdrawInvitation(id: string): Promise<void> {
  await request('DELETE /registries/{id}/owner-invitation', { params: { id } });
  await refresh(ownersRoute);
}

export async function removeOwner(id: string, accountId: string): Promise<void> {
  await request('DELETE /registries/{id}/owners/{accountId}', { params: { id, accountId } });
  await refresh(ownersRoute);
}

export function useOwnerInvitation(code: string | null): Loaded<'POST /owner-invitations/check'> {
  return useApi('POST /owner-invitations/check', code ? { body: { code } } : null, askedOnce);
}

/** Answers with the registry's id. */
export async function acceptOwnerInvitation(code: string): Promise<string> {
  const { registryId } = await request('POST /owner-invitations/accept', { body: { code } });
  // Accepting also confirms the address.
  await Promise.all([forget('GET /me/registries', 'GET /registries/{id}'), refresh('GET /sessions/current')]);
  return registryId;
}
