import type { Registry } from '#shared/contracts/registries';
import { type Body, request } from '#client/lib/api/request';
import { clearCached, setCached } from '#client/lib/api/use-api';
import { track } from '#client/entities/tracking/events';

export async function createRegistry(body: Body<'POST /registries'>): Promise<Registry> {
  const registry = await request('POST /registries', { body });
  track('create_registry', { event_type: registry.type });
  await setCached('GET /registries/{id}', { params: { id: registry.id } }, registry);
  await clearCached('GET /me/registries');
  return registry;
}
