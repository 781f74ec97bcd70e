import type { LinkChanges } from '#shared/contracts/reply-link';
import { request } from '#client/lib/api/request';
import { type ApiResponse, revalidating, useApi } from '#client/lib/api/use-api';

const linkRoute = 'GET /registries/{id}/reply-link';
const thenRevalidate = revalidating(linkRoute);

export function useReplyLink(id: string): ApiResponse<typeof linkRoute> {
  return useApi(linkRoute, { params: { id } }, { keepPreviousData: true, dedupingInterval: 0 });
}

export async function saveReplyLink(id: string, body: LinkChanges): Promise<void> {
  await thenRevalidate(request('PUT /registries/{id}/reply-link', { params: { id }, body }));
}

export function switchOffReplyLink(id: string): Promise<void> {
  return thenRevalidate(request('DELETE /registries/{id}/reply-link', { params: { id } }));
}
