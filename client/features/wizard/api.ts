import type { Registry } from '#shared/contracts/registries';
import { type Body, request } from '#client/lib/api/request';
import { clearCached } from '#client/lib/api/use-api';
import { cacheRegistry } from '#client/entities/registry/api';
import { track } from '#client/entities/tracking/events';

export async function createRegistry(
  body: Body<'POST /registries'>,
  key: string | undefined,
): Promise<Registry> {
  const registry = await request('POST /registries', { body }, { key });
  track('create_registry', { event_type: registry.type });
  await cacheRegistry(registry.id, registry);
  await clearCached('GET /me/registries');
  return registry;
}
