import type { Insertable, Selectable, Updateable } from 'kysely';
import type { Db, Tables } from '#server/platform/db/schema';

export type Entry = Selectable<Tables['ledger']>;
export type CardRow = Selectable<Tables['gift_cards']>;
export type NewEntry = Pick<Entry, 'registry_id' | 'item_id' | 'type' | 'created_at'> &
  Insertable<Partial<Tables['ledger']>>;

/** The ledger's only write: entries are never updated or deleted. */
export async function appendEntry(trx: Db, entry: NewEntry): Promise<void> {
  await trx
    .insertInto('ledger')
    .values({ units: 0, units_value_cents: 0, amount_cents: 0, ...entry })
    .execute();
}

export function entriesOfOrder(db: Db, orderId: number): Promise<Entry[]> {
  return db.selectFrom('ledger').selectAll().where('order_id', '=', orderId).orderBy('id').execute();
}

export function entriesOfRegistry(db: Db, registryId: string): Promise<Entry[]> {
  return db.selectFrom('ledger').selectAll().where('registry_id', '=', registryId).orderBy('id').execute();
}

export async function lastHoldEnd(db: Db, registryId: string): Promise<string | null> {
  const { last } = await db
    .selectFrom('checkouts')
    .select((eb) => eb.fn.max<string | null>('hold_until').as('last'))
    .where('registry_id', '=', registryId)
    .executeTakeFirstOrThrow();
  return last;
}

export function cardsOf(db: Db, registryId: string): Promise<CardRow[]> {
  return db
    .selectFrom('gift_cards')
    .selectAll()
    .where('registry_id', '=', registryId)
    .orderBy('number')
    .execute();
}

export function findCard(db: Db, id: string): Promise<CardRow | undefined> {
  return db.selectFrom('gift_cards').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function insertCard(trx: Db, card: CardRow): Promise<void> {
  await trx.insertInto('gift_cards').values(card).execute();
}

export function updateCard(trx: Db, id: string, changes: Updateable<Tables['gift_cards']>): Promise<CardRow> {
  return trx
    .updateTable('gift_cards')
    .set(changes)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function unissuedCardsCollectedBy(db: Db, userId: string): Promise<CardRow[]> {
  return db
    .selectFrom('gift_cards')
    .selectAll()
    .where('collected_by', '=', userId)
    .where('issued_at', 'is', null)
    .execute();
}
