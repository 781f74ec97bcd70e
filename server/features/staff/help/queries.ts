import { timestamp } from '#server/platform/clock';
import type { Db, Tables } from '#server/platform/db/schema';
import type { Context } from '#server/platform/platform';
import type { Tx } from '#server/platform/transaction';
import type { RegistryTx } from '../../registries/lock-queries';

export type StartedRow = Tables['started_lists'];

/** Those that can still be claimed, newest first. */
export function startedLists(
  { db, clock }: Context,
  where?: ['id' | 'code_hash', string],
): Promise<StartedRow[]> {
  const query = db.selectFrom('started_lists').selectAll().where('expires_at', '>', timestamp(clock));
  return (where ? query.where(where[0], '=', where[1]) : query).orderBy('expires_at', 'desc').execute();
}

export async function insertStartedList({ db }: Tx, row: StartedRow): Promise<void> {
  await db.insertInto('started_lists').values(row).execute();
}

export async function deleteStartedList({ db }: Tx, email: string): Promise<void> {
  await db.deleteFrom('started_lists').where('email', '=', email).execute();
}

export async function purgeUnclaimedLists({ db, clock }: Context): Promise<void> {
  await db.deleteFrom('started_lists').where('expires_at', '<=', timestamp(clock)).execute();
}

export async function consentGivenAt(db: Db, registryId: string): Promise<string | null> {
  const query = db.selectFrom('staff_consents').select('given_at').where('registry_id', '=', registryId);
  return (await query.executeTakeFirst())?.given_at ?? null;
}

export async function saveConsent({ db, registry, clock }: RegistryTx, isGiven: boolean): Promise<void> {
  await db.deleteFrom('staff_consents').where('registry_id', '=', registry.id).execute();
  if (isGiven)
    await db
      .insertInto('staff_consents')
      .values({ registry_id: registry.id, given_at: timestamp(clock) })
      .execute();
}

/** One row for each unit, newest first. */
export function additionsTo(db: Db, registryId: string): Promise<{ at: string; detail: string | null }[]> {
  return db
    .selectFrom('staff_actions')
    .select(['at', 'detail'])
    .where('registry_id', '=', registryId)
    .where('action', '=', 'productAdded')
    .orderBy('id', 'desc')
    .execute();
}
