import type { InvitationDesign } from '#shared/contracts/invitations';
import { type ApiResponse, setCached, useApi } from '#client/lib/api/use-api';

const designRoute = 'GET /registries/{id}/invitation';
const designScope = { anyLanguage: true };

export async function cacheDesign(id: string, reply: Promise<InvitationDesign>): Promise<InvitationDesign> {
  const design = await reply;
  await setCached(designRoute, { params: { id } }, design, designScope);
  return design;
}

export function useDesign(id: string): ApiResponse<typeof designRoute> {
  return useApi(designRoute, { params: { id } }, designScope);
}
