import type { Updateable } from 'kysely';
import { batchesOf } from '#server/platform/batches';
import type { Db, Tables } from '#server/platform/db/schema';
import type { RegistryTx } from '../../registries/lock-queries';

export type GuestRow = Tables['guests'];

export function guestsOf(db: Db, registryId: string): Promise<GuestRow[]> {
  return db
    .selectFrom('guests')
    .selectAll()
    .where('registry_id', '=', registryId)
    .orderBy('position')
    .execute();
}

export function findGuest(db: Db, by: 'id' | 'token', value: string): Promise<GuestRow | undefined> {
  return db.selectFrom('guests').selectAll().where(by, '=', value).executeTakeFirst();
}

export async function insertGuests({ db }: RegistryTx, guests: GuestRow[]): Promise<void> {
  for (const batch of batchesOf(guests, 500)) await db.insertInto('guests').values(batch).execute();
}

export function updateGuestRow(
  { db }: RegistryTx,
  id: string,
  changes: Updateable<GuestRow>,
): Promise<GuestRow> {
  return db.updateTable('guests').set(changes).where('id', '=', id).returningAll().executeTakeFirstOrThrow();
}

/** Does nothing if the guest was removed, or got another link, while the message was on its way. */
export async function recordDelivery(
  db: Db,
  { token }: GuestRow,
  outcome: Pick<Updateable<GuestRow>, 'status' | 'told_of'>,
): Promise<void> {
  await db.updateTable('guests').set(outcome).where('token', '=', token).execute();
}

export async function updateGuestRows(
  { db }: RegistryTx,
  guests: GuestRow[],
  changes: Updateable<GuestRow>,
): Promise<void> {
  for (const batch of batchesOf(
    guests.map(({ id }) => id),
    1000,
  ))
    await db.updateTable('guests').set(changes).where('id', 'in', batch).execute();
}

export async function deleteGuests(
  { db }: RegistryTx,
  by: 'id' | 'registry_id',
  value: string,
): Promise<void> {
  await db.deleteFrom('guests').where(by, '=', value).execute();
}
