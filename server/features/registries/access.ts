import type { Db } from '#server/platform/db/schema';
import { ProblemError } from '#server/platform/problem';
import { findRegistry, findRegistryAccess, isOwner, type RegistryAccess, type RegistryRow } from './queries';

/** The one place that decides who reaches a registry. */
const admitting =
  <Row extends RegistryAccess>(find: (db: Db, idOrSlug: string) => Promise<Row | undefined>) =>
  async (
    db: Db,
    idOrSlug: string,
    userId: string | null,
    access: 'viewer' | 'owner',
    keyRegistryId: string | null = null,
  ): Promise<Row> => {
    const registry = await find(db, idOrSlug);
    if (!registry || registry.deleted_at) throw new ProblemError('registry_not_found');
    // A slug can be guessed, so it is no key to a shareable registry.
    const linkAdmits = registry.privacy === 'public' || registry.id === idOrSlug;
    const isViewer = access === 'viewer' && linkAdmits;
    const isOpenToCaller = (isViewer && registry.privacy !== 'private') || registry.id === keyRegistryId;
    if (!isOpenToCaller && !(await isOwner(db, registry.id, userId)))
      throw new ProblemError(isViewer ? 'registry_private' : 'registry_not_found');
    if (registry.suspended_at) throw new ProblemError('registry_suspended');
    return registry;
  };

export const requireAccess = admitting(findRegistryAccess);

/** The same check, for a caller that needs the whole registry. */
export const authorizeRegistry = admitting(findRegistry);

/** Null without an id, or if the registry is private to the caller, suspended or deleted. */
export async function visibleRegistry(
  db: Db,
  id: string | null,
  userId: string | null,
): Promise<RegistryRow | null> {
  try {
    return id ? await authorizeRegistry(db, id, userId, 'viewer') : null;
  } catch (error) {
    if (error instanceof ProblemError) return null;
    throw error;
  }
}
