import type { EventDetails, EventInput } from '#shared/contracts/event';
import { request } from '#client/lib/api/request';
import { ifMatch } from '#client/lib/api/revisions';
import { type ApiResponse, revalidate, setCached, useApi } from '#client/lib/api/use-api';

const eventRoute = 'GET /registries/{id}/event';
const scope = { anyLanguage: true };

export function useEvent(id: string): ApiResponse<typeof eventRoute> {
  return useApi(eventRoute, { params: { id } }, { ...scope, dedupingInterval: 0 });
}

export function reloadEvent(): Promise<void> {
  return revalidate(eventRoute);
}

export async function saveEvent(id: string, body: EventInput, revision: string): Promise<EventDetails> {
  const saved = await request('PUT /registries/{id}/event', {
    params: { id },
    headers: ifMatch(revision),
    body,
  });
  await setCached(eventRoute, { params: { id } }, saved, scope);
  await revalidate('GET /registries/{id}', 'GET /registries/{id}/programme');
  return saved;
}
