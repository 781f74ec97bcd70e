import type { Selectable, Updateable } from 'kysely';
import { compiledOnce } from '#server/platform/db/compiled-once';
import type { Db, Tables } from '#server/platform/db/schema';
import type { Tx } from '#server/platform/transaction';
import { recordChange } from './change-event';
import type { RegistryTx } from './lock-queries';

export type RegistryRow = Selectable<Tables['registries']>;
export type RegistryUpdate = Updateable<Tables['registries']>;
export type Owner = Selectable<Tables['users']> & Pick<Tables['registry_owners'], 'role'>;

export async function highestListNumber(db: Db): Promise<number> {
  const { last } = await db
    .selectFrom('registries')
    .select((eb) => eb.fn.max<number | null>('list_number').as('last'))
    .executeTakeFirstOrThrow();
  return last ?? 0;
}

export async function insertRegistry({ db }: Tx, registry: RegistryRow, founderId: string): Promise<void> {
  await db.insertInto('registries').values(registry).execute();
  await db
    .insertInto('registry_owners')
    .values({ registry_id: registry.id, user_id: founderId, role: 'founder' })
    .execute();
}

export async function updateRegistryRow(tx: RegistryTx, changes: RegistryUpdate): Promise<RegistryRow> {
  const { db, registry } = tx;
  // Closing has an event of its own, and a reminder changes nothing that a partner reads.
  const isNews = ([column, value]: [string, unknown]): boolean =>
    value !== registry[column as keyof RegistryRow] &&
    column !== 'reminded_for' &&
    !(column === 'closed_at' && value);
  if (Object.entries(changes).some(isNews)) await recordChange(tx);
  return db
    .updateTable('registries')
    .set(changes)
    .where('id', '=', registry.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function addToPaid({ db, registry }: RegistryTx, cents: number): Promise<void> {
  if (cents === 0) return;
  await db
    .updateTable('registries')
    .set((eb) => ({ paid_cents: eb('paid_cents', '+', cents) }))
    .where('id', '=', registry.id)
    .execute();
}

export function getRegistry(db: Db, id: string): Promise<RegistryRow> {
  return db.selectFrom('registries').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

const accessColumns = ['id', 'version', 'privacy', 'suspended_at', 'deleted_at'] as const;
export type RegistryAccess = Pick<RegistryRow, (typeof accessColumns)[number]>;

const accessById = compiledOnce((db, id: string) =>
  db.selectFrom('registries').select(accessColumns).where('id', '=', id),
);
const registryById = compiledOnce((db, id: string) =>
  db.selectFrom('registries').selectAll().where('id', '=', id),
);
const accessBySlug = compiledOnce((db, slug: string) =>
  db
    .selectFrom('registry_slugs')
    .innerJoin('registries', 'id', 'registry_id')
    .select(accessColumns)
    .where('registry_slugs.slug', '=', slug),
);

export async function findRegistryAccess(db: Db, idOrSlug: string): Promise<RegistryAccess | undefined> {
  return (await accessById(db, idOrSlug)) ?? accessBySlug(db, idOrSlug.toLowerCase());
}

export async function findRegistry(db: Db, idOrSlug: string): Promise<RegistryRow | undefined> {
  const found = await registryById(db, idOrSlug);
  if (found) return found;
  const named = await accessBySlug(db, idOrSlug.toLowerCase());
  return named && getRegistry(db, named.id);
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

const ownership = compiledOnce((db, registryId: string, userId: string) =>
  db
    .selectFrom('registry_owners')
    .select('role')
    .where('registry_id', '=', registryId)
    .where('user_id', '=', userId),
);

export async function isOwner(db: Db, registryId: string, userId: string | null): Promise<boolean> {
  return userId !== null && (await ownership(db, registryId, userId)) !== undefined;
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
