import type { Db } from '#server/platform/db/schema';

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

export async function registryOfOrder(db: Db, orderId: number): Promise<string | null> {
  const order = await db
    .selectFrom('orders')
    .select('registry_id')
    .where('id', '=', orderId)
    .executeTakeFirst();
  return order?.registry_id ?? null;
}
