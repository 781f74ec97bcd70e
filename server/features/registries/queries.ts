import type { Selectable, Updateable } from 'kysely';
import type { Db, Tables } from '#server/platform/db/schema';

export type RegistryRow = Selectable<Tables['registries']>;
export type RegistryUpdate = Updateable<Tables['registries']>;
export type Owner = Selectable<Tables['users']> & Pick<Tables['registry_owners'], 'role'>;

export async function insertRegistry(db: Db, registry: RegistryRow, founderId: string): Promise<void> {
  await db.insertInto('registries').values(registry).execute();
  await db
    .insertInto('registry_owners')
    .values({ registry_id: registry.id, user_id: founderId, role: 'founder' })
    .execute();
}

/** Every write to a registry starts here: the new version is the row lock, and what a cached view is checked against. */
export function lockRegistry(trx: Db, id: string): Promise<RegistryRow> {
  return trx
    .updateTable('registries')
    .set((eb) => ({ version: eb('version', '+', 1) }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function updateRegistryRow(trx: Db, id: string, changes: RegistryUpdate): Promise<RegistryRow> {
  return trx
    .updateTable('registries')
    .set(changes)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function getRegistry(db: Db, id: string): Promise<RegistryRow> {
  return db.selectFrom('registries').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

export async function findRegistry(db: Db, idOrSlug: string): Promise<RegistryRow | undefined> {
  const byId = await db.selectFrom('registries').selectAll().where('id', '=', idOrSlug).executeTakeFirst();
  if (byId) return byId;
  return db
    .selectFrom('registry_slugs')
    .innerJoin('registries', 'registries.id', 'registry_slugs.registry_id')
    .selectAll('registries')
    .where('registry_slugs.slug', '=', idOrSlug.toLowerCase())
    .executeTakeFirst();
}

export function registriesOf(db: Db, userId: string): Promise<RegistryRow[]> {
  return db
    .selectFrom('registry_owners')
    .innerJoin('registries', 'registries.id', 'registry_owners.registry_id')
    .selectAll('registries')
    .where('user_id', '=', userId)
    .orderBy('created_at', 'desc')
    .execute();
}

export async function isOwner(db: Db, registryId: string, userId: string | null): Promise<boolean> {
  if (!userId) return false;
  const row = await db
    .selectFrom('registry_owners')
    .select('role')
    .where('registry_id', '=', registryId)
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return row !== undefined;
}

/** The founder first. */
export function ownersOf(db: Db, registryId: string): Promise<Owner[]> {
  return db
    .selectFrom('registry_owners')
    .innerJoin('users', 'users.id', 'registry_owners.user_id')
    .selectAll('users')
    .select('role')
    .where('registry_id', '=', registryId)
    .orderBy('role')
    .execute();
}
