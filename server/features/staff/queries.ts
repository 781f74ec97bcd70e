import type { Db, Tables } from '#server/platform/db/schema';
import type { Recipient } from '#server/platform/mail/mailer';
import { findOrder } from '../checkout/orders/queries';
import type { RegistryTx } from '../registries/lock-queries';
import type { RegistryRow } from '../registries/queries';

export interface Named {
  registryId: string | null;
  words: (string | null)[];
}

/** Every name that leads to a registry: its own, its owners' and its givers'. Private and deleted ones too. */
export async function allNames(db: Db): Promise<Named[]> {
  const registries = await db
    .selectFrom('registries')
    .select(['id', 'name', 'owner_name', 'owner_surname', 'partner_name', 'partner_surname'])
    .execute();
  const givers = await db.selectFrom('orders').select(['registry_id', 'giver_name']).execute();
  return [
    ...registries.map(({ id, ...names }) => ({ registryId: id, words: Object.values(names) })),
    ...givers.map((order) => ({ registryId: order.registry_id, words: [order.giver_name] })),
  ];
}

export function allOwners(db: Db): Promise<Recipient[]> {
  return db
    .selectFrom('users')
    .innerJoin('registry_owners', 'registry_owners.user_id', 'users.id')
    .innerJoin('registries', 'registries.id', 'registry_owners.registry_id')
    .select(['email', 'language'])
    .distinct()
    .where('users.deleted_at', 'is', null)
    .where('registries.deleted_at', 'is', null)
    .execute();
}

export async function registriesWithEmail(db: Db, email: string): Promise<(string | null)[]> {
  const owned = await db
    .selectFrom('registry_owners')
    .innerJoin('users', 'users.id', 'registry_owners.user_id')
    .select('registry_id')
    .where('email', '=', email)
    .execute();
  const given = await db
    .selectFrom('orders')
    .select('registry_id')
    .where((eb) => eb(eb.fn('lower', ['giver_email']), '=', email))
    .execute();
  return [...owned, ...given].map((row) => row.registry_id);
}

export async function registriesWithPhone(db: Db, phone: string, limit: number): Promise<string[]> {
  const owned = await db
    .selectFrom('registry_owners')
    .innerJoin('users', 'users.id', 'registry_owners.user_id')
    .select('registry_id')
    .where('phone', '=', phone)
    .limit(limit)
    .execute();
  const addressed = await db
    .selectFrom('search_terms')
    .select('registry_id')
    .where('term', '=', phone)
    .where('field', '=', 'phone')
    .limit(limit)
    .execute();
  return [...owned, ...addressed].map((row) => row.registry_id);
}

/** A number may be a list's and an order's at once. */
export async function registriesWithNumber(db: Db, number: number): Promise<(string | null)[]> {
  const list = await db
    .selectFrom('registries')
    .select('id')
    .where('list_number', '=', number)
    .executeTakeFirst();
  return [list?.id ?? null, (await findOrder(db, number))?.registry_id ?? null];
}

export function registriesWithIds(db: Db, ids: string[]): Promise<RegistryRow[]> {
  return db
    .selectFrom('registries')
    .selectAll()
    .where('id', 'in', ['', ...new Set(ids)])
    .execute();
}

export async function insertNote({ db }: RegistryTx, note: Tables['staff_notes']): Promise<void> {
  await db.insertInto('staff_notes').values(note).execute();
}

export function notesOf(db: Db, registryId: string): Promise<Tables['staff_notes'][]> {
  return db
    .selectFrom('staff_notes')
    .selectAll()
    .where('registry_id', '=', registryId)
    .orderBy('at', 'desc')
    .execute();
}

export async function deleteNotes(tx: RegistryTx): Promise<void> {
  await tx.db.deleteFrom('staff_notes').where('registry_id', '=', tx.registry.id).execute();
}
