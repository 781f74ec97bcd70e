import type { Registry } from '#shared/contracts/registries';
import { type Body, request } from '#client/lib/api/request';
import { type Editable, ifMatch } from '#client/lib/api/revisions';
import { forget, type Loaded, remember, useApi } from '#client/lib/api/use-api';

export type RegistryFields = Body<'PATCH /registries/{id}'>;

async function keep(reply: Promise<Registry>): Promise<Registry> {
  const registry = await reply;
  await remember('GET /registries/{id}', { params: { id: registry.id } }, registry);
  return registry;
}

export function editableRegistry(id: string): Editable<Registry, RegistryFields> {
  return {
    send: (body, revision) =>
      keep(request('PATCH /registries/{id}', { params: { id }, headers: ifMatch(revision), body })),
    reload: () => keep(request('GET /registries/{id}', { params: { id } })),
  };
}

export function closeRegistry(id: string): Promise<Registry> {
  return keep(request('POST /registries/{id}/close', { params: { id } }));
}

export function reopenRegistry(id: string): Promise<Registry> {
  return keep(request('POST /registries/{id}/reopen', { params: { id }, body: {} }));
}

export function setPhoto(id: string, file: Blob): Promise<Registry> {
  return keep(request('PUT /registries/{id}/photo', { params: { id }, file }));
}

export function removePhoto(id: string): Promise<Registry> {
  return keep(request('DELETE /registries/{id}/photo', { params: { id } }));
}

/** Runs before the cache learns that a registry is out of reach, which would end on the 404 page. */
type LeavePage = () => void;

async function letGo(id: string, leavePage: LeavePage): Promise<void> {
  await forget('GET /me/registries');
  leavePage();
  await remember('GET /registries/{id}', { params: { id } }, undefined);
}

export async function deleteRegistry(id: string, leavePage: LeavePage): Promise<void> {
  await request('DELETE /registries/{id}', { params: { id } });
  await letGo(id, leavePage);
}

export async function leaveRegistry(id: string, accountId: string, leavePage: LeavePage): Promise<void> {
  await request('DELETE /registries/{id}/owners/{accountId}', { params: { id, accountId } });
  await letGo(id, leavePage);
}

/** A null slug waits. */
export function useSlugAvailability(
  id: string,
  slug: string | null,
): Loaded<'GET /registries/{id}/slug-availability'> {
  return useApi(
    'GET /registries/{id}/slug-availability',
    slug === null ? null : { params: { id }, query: { slug } },
  );
}
