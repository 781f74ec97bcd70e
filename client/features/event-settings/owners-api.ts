import { request } from '#client/lib/api/request';
import { type Loaded, refresh, useApi } from '#client/lib/api/use-api';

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
