import { maxRegistriesPerAccount } from '#shared/limits';
import type { Db } from '#server/platform/db/schema';
import { ProblemError } from '#server/platform/problem';
import { registriesOf } from './queries';

/** A registry counts whether the account made it or joined it. */
export async function requireRoomForRegistry(db: Db, userId: string): Promise<void> {
  const active = (await registriesOf(db, userId)).filter((registry) => !registry.deleted_at);
  if (active.length >= maxRegistriesPerAccount) throw new ProblemError('registry_limit');
}
