import type { Db } from '#server/platform/db/schema';
import { ProblemError } from '#server/platform/problem';
import { findRegistryAccess, getRegistry, isOwner, type RegistryAccess, type RegistryRow } from './queries';

/** The one place that decides who reaches a registry. */
export async function requireAccess(
  db: Db,
  idOrSlug: string,
  userId: string | null,
  access: 'viewer' | 'owner',
  keyRegistryId: string | null = null,
): Promise<RegistryAccess> {
  const registry = await findRegistryAccess(db, idOrSlug);
  if (!registry || registry.deleted_at) throw new ProblemError('registry_not_found');
  // A slug can be guessed, so it is no key to a shareable registry.
  const linkAdmits = registry.privacy === 'public' || registry.id === idOrSlug;
  const isViewer = access === 'viewer' && linkAdmits;
  const isOpenToCaller = (isViewer && registry.privacy !== 'private') || registry.id === keyRegistryId;
  if (!isOpenToCaller && !(await isOwner(db, registry.id, userId)))
    throw new ProblemError(isViewer ? 'registry_private' : 'registry_not_found');
  if (registry.suspended_at) throw new ProblemError('registry_suspended');
  return registry;
}

/** The same check, for a caller that needs the whole registry. */
export async function authorizeRegistry(
  db: Db,
  idOrSlug: string,
  userId: string | null,
  access: 'viewer' | 'owner',
): Promise<RegistryRow> {
  return getRegistry(db, (await requireAccess(db, idOrSlug, userId, access)).id);
}
