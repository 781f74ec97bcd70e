import type { Registry } from '#shared/contracts/registries';
import { type Body, request } from '#client/lib/api/request';
import { type Editable, ifMatch } from '#client/lib/api/revisions';
import { type ApiResponse, clearCached, useApi } from '#client/lib/api/use-api';
import { cacheRegistry } from '#client/entities/registry/api';

export type RegistryFields = Omit<Body<'PATCH /registries/{id}'>, 'takesMoney' | 'moneyAmountsCents'>;

async function cacheReply(reply: Promise<Registry>): Promise<Registry> {
  const registry = await reply;
  await cacheRegistry(registry.id, registry);
  return registry;
}

export function editableRegistry(id: string): Editable<Registry, RegistryFields> {
  return {
    send: (body, revision) =>
      cacheReply(request('PATCH /registries/{id}', { params: { id }, headers: ifMatch(revision), body })),
    reload: () => cacheReply(request('GET /registries/{id}', { params: { id } })),
  };
}

export function reopenRegistry(id: string): Promise<Registry> {
  return cacheReply(request('POST /registries/{id}/reopen', { params: { id }, body: {} }));
}

export function setPhoto(id: string, file: Blob): Promise<Registry> {
  return cacheReply(request('PUT /registries/{id}/photo', { params: { id }, file }));
}

export function changeLook(id: string, body: Body<'PATCH /registries/{id}/look'>): Promise<Registry> {
  return cacheReply(request('PATCH /registries/{id}/look', { params: { id }, body }));
}

export function removePhoto(id: string): Promise<Registry> {
  return cacheReply(request('DELETE /registries/{id}/photo', { params: { id } }));
}

/** Runs before the cache learns that a registry is out of reach, which would end on the 404 page. */
type LeavePage = () => void;

async function dropRegistry(id: string, leavePage: LeavePage): Promise<void> {
  await clearCached('GET /me/registries');
  leavePage();
  await cacheRegistry(id, undefined);
}

export async function deleteRegistry(id: string, leavePage: LeavePage): Promise<void> {
  await request('DELETE /registries/{id}', { params: { id } });
  await dropRegistry(id, leavePage);
}

export async function leaveRegistry(id: string, accountId: string, leavePage: LeavePage): Promise<void> {
  await request('DELETE /registries/{id}/owners/{accountId}', { params: { id, accountId } });
  await dropRegistry(id, leavePage);
}

/** A null slug waits. */
export function useSlugAvailability(
  id: string,
  slug: string | null,
): ApiResponse<'GET /registries/{id}/slug-availability'> {
  return useApi(
    'GET /registries/{id}/slug-availability',
    slug === null ? null : { params: { id }, query: { slug } },
  );
}
