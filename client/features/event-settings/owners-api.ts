import { request } from '#client/lib/api/request';
import { type ApiResponse, revalidate, useApi } from '#client/lib/api/use-api';

const ownersRoute = 'GET /registries/{id}/owners';

export function useOwners(id: string): ApiResponse<typeof ownersRoute> {
  return useApi(ownersRoute, { params: { id } }, { anyLanguage: true });
}

export async function inviteOwner(id: string, email: string): Promise<void> {
  await request('POST /registries/{id}/owner-invitation', { params: { id }, body: { email } });
  await revalidate(ownersRoute);
}

export async function withdrawInvitation(id: string): Promise<void> {
  await request('DELETE /registries/{id}/owner-invitation', { params: { id } });
  await revalidate(ownersRoute);
}

export async function removeOwner(id: string, accountId: string): Promise<void> {
  await request('DELETE /registries/{id}/owners/{accountId}', { params: { id, accountId } });
  await revalidate(ownersRoute);
}
