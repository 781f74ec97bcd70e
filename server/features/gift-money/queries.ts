import type { Insertable, Selectable, Updateable } from 'kysely';
import type { Db, Tables } from '#server/platform/db/schema';
import type { Tx } from '#server/platform/transaction';
import { balanceOf } from '../ledger/entry-types';
import type { RegistryTx } from '../registries/lock-queries';

export type Entry = Selectable<Tables['ledger']>;
export type CardRow = Selectable<Tables['gift_cards']>;
export type NewEntry = Pick<Entry, 'registry_id' | 'item_id' | 'type' | 'created_at'> &
  Insertable<Partial<Tables['ledger']>>;

/** The ledger's only write: entries are never updated or deleted. */
export async function appendEntry({ db }: RegistryTx, entry: NewEntry): Promise<void> {
  await db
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

/** When the last hold that carries money ends. */
export async function lastMoneyHoldEnd(db: Db, registryId: string, now: string): Promise<string | null> {
  const { last } = await db
    .selectFrom('checkouts')
    .innerJoin('checkout_lines', 'checkout_id', 'id')
    .where('amount_cents', '>', 0)
    .where('hold_until', '>', now)
    .select((eb) => eb.fn.max<string | null>('hold_until').as('last'))
    .where('registry_id', '=', registryId)
    .executeTakeFirstOrThrow();
  return last;
}

/** Oldest first, without those that were lowered to nothing before they were issued. */
export function cardsOf(db: Db, registryId: string): Promise<CardRow[]> {
  return db
    .selectFrom('gift_cards')
    .selectAll()
    .where('registry_id', '=', registryId)
    .where('amount_cents', '>', 0)
    .orderBy('created_at')
    .orderBy('number')
    .execute();
}

export function findCard(db: Db, id: string): Promise<CardRow | undefined> {
  return db.selectFrom('gift_cards').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function insertCard({ db }: RegistryTx, card: Omit<CardRow, 'number'>): Promise<CardRow> {
  const { last } = await db
    .selectFrom('gift_cards')
    .select((eb) => eb.fn.max<number | null>('number').as('last'))
    .where('registry_id', '=', card.registry_id)
    .executeTakeFirstOrThrow();
  return db
    .insertInto('gift_cards')
    .values({ ...card, number: (last ?? 0) + 1 })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function updateCard(
  { db }: RegistryTx,
  id: string,
  changes: Updateable<Tables['gift_cards']>,
): Promise<CardRow> {
  return db
    .updateTable('gift_cards')
    .set(changes)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function needsOldCodeCheck(db: Db, registryId: string): Promise<boolean> {
  return (
    (await db.selectFrom('old_code_checks').selectAll().where('registry_id', '=', registryId).execute())
      .length > 0
  );
}

export async function endOldCodeCheck({ db, registry }: RegistryTx): Promise<void> {
  await db.deleteFrom('old_code_checks').where('registry_id', '=', registry.id).execute();
}

/** Across all registries. */
export async function outstandingCredit(db: Db): Promise<{ uncollected: number; unissued: number }> {
  const byType = await db
    .selectFrom('ledger')
    .select((eb) => ['type', eb.fn.sum<number>('amount_cents').as('amount_cents')])
    .groupBy('type')
    .execute();
  const { cents } = await db
    .selectFrom('gift_cards')
    .select((eb) => eb.fn.sum('amount_cents').as('cents'))
    .where('issued_at', 'is', null)
    .executeTakeFirstOrThrow();
  return { uncollected: balanceOf(byType), unissued: Number(cents) };
}

export function entriesOfOrders(db: Db, orderIds: number[]): Promise<Entry[]> {
  return db
    .selectFrom('ledger')
    .selectAll()
    .where('order_id', 'in', [0, ...orderIds])
    .execute();
}

export async function hasUnspentCards(db: Db): Promise<boolean> {
  const card = await db
    .selectFrom('gift_cards')
    .select('id')
    .where('issued_at', 'is not', null)
    .where((eb) => eb.or([eb('remaining_cents', 'is', null), eb('remaining_cents', '>', 0)]))
    .limit(1)
    .executeTakeFirst();
  return card !== undefined;
}

export function issuedCardsWithCodes(db: Db, codes: string[]): Promise<CardRow[]> {
  return db
    .selectFrom('gift_cards')
    .selectAll()
    .where('code', 'in', ['', ...codes])
    .where('issued_at', 'is not', null)
    .execute();
}

/** A copy of what the store says, which needs no list's lock. */
export async function saveCardBalance(
  { db }: Tx,
  card: CardRow,
  cents: number,
  readAt: string,
): Promise<void> {
  await db
    .updateTable('gift_cards')
    .set({ remaining_cents: cents, balance_read_at: readAt })
    .where('id', '=', card.id)
    .execute();
  const spentCents = (card.remaining_cents ?? card.amount_cents) - cents;
  if (spentCents === 0) return;
  const last = await db
    .selectFrom('card_spends')
    .select('id')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  await db
    .insertInto('card_spends')
    .values({ id: (last?.id ?? 0) + 1, card_id: card.id, cents: spentCents, read_at: readAt })
    .execute();
}

export async function registryIdsWithMoney(db: Db): Promise<string[]> {
  const rows = await db
    .selectFrom('ledger')
    .select('registry_id')
    .groupBy('registry_id')
    .having((eb) => eb.fn.sum('amount_cents'), '>', 0)
    .execute();
  return rows.map((row) => row.registry_id);
}
