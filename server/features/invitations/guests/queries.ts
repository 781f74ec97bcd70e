import type { Updateable } from 'kysely';
import { batchesOf } from '#server/platform/batches';
import type { Db, Tables } from '#server/platform/db/schema';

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

export async function insertGuests(trx: Db, guests: GuestRow[]): Promise<void> {
  for (const batch of batchesOf(guests, 500)) await trx.insertInto('guests').values(batch).execute();
}

export function updateGuestRow(trx: Db, id: string, changes: Updateable<GuestRow>): Promise<GuestRow> {
  return trx.updateTable('guests').set(changes).where('id', '=', id).returningAll().executeTakeFirstOrThrow();
}

/** Does nothing if the guest was removed, or got another address, while the message was on its way. */
export async function recordDelivery(
  db: Db,
  { id, email }: GuestRow,
  status: GuestRow['status'],
): Promise<void> {
  await db.updateTable('guests').set({ status }).where('id', '=', id).where('email', '=', email).execute();
}

export async function deleteGuests(trx: Db, by: 'id' | 'registry_id', value: string): Promise<void> {
  await trx.deleteFrom('guests').where(by, '=', value).execute();
}
