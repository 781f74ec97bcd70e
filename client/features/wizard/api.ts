import type { Registry } from '#shared/contracts/registries';
import { type Body, request } from '#client/lib/api/request';
import { forget, remember } from '#client/lib/api/use-api';
import { track } from '#client/entities/tracking/events';

export async function createRegistry(body: Body<'POST /registries'>): Promise<Registry> {
  const registry = await request('POST /registries', { body });
  track('create_registry', { event_type: registry.type });
  await remember('GET /registries/{id}', { params: { id: registry.id } }, registry);
  await forget('GET /me/registries');
  return registry;
}
