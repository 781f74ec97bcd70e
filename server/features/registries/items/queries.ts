import type { Selectable, Updateable } from 'kysely';
import type { ItemKind } from '#shared/vocabulary';
import { timestamp } from '#server/platform/clock';
import type { Db, Tables } from '#server/platform/db/schema';
import { recordChange } from '../change-event';
import type { RegistryTx } from '../lock-queries';
import { kindOf, withKind } from './kinds';

export type ItemRow = Omit<Selectable<Tables['items']>, 'kind'> & { kind: ItemKind };
export type ItemUpdate = Updateable<Tables['items']>;

/** Archived ones too, in their owner's order. */
export async function allItemsOf(db: Db, registryId: string): Promise<ItemRow[]> {
  const rows = await db
    .selectFrom('items')
    .selectAll()
    .where('registry_id', '=', registryId)
    .orderBy('position')
    .execute();
  return rows.map(withKind);
}

export async function listedItemsOf(db: Db, registryId: string): Promise<ItemRow[]> {
  return (await allItemsOf(db, registryId)).filter((item) => !item.archived_at);
}

export async function findItem(db: Db, registryId: string, itemId: string): Promise<ItemRow | undefined> {
  const row = await db
    .selectFrom('items')
    .selectAll()
    .where('registry_id', '=', registryId)
    .where('id', '=', itemId)
    .executeTakeFirst();
  return row && withKind(row);
}

/** A cart at the store outlives its hold, and an awaited transfer may come at any time. */
export async function isInPayableCart(db: Db, { id, registry_id }: ItemRow): Promise<boolean> {
  const checkouts = await db
    .selectFrom('checkouts')
    .select(['cart', 'first_cart'])
    .where('registry_id', '=', registry_id)
    .where('state', 'in', ['open', 'awaitingPayment'])
    .execute();
  return checkouts.some(({ cart, first_cart }) => cart.includes(id) || first_cart?.includes(id));
}

export async function wasEverOrdered(db: Db, { id, registry_id }: ItemRow): Promise<boolean> {
  const line = await db
    .selectFrom('orders')
    .innerJoin('order_lines', 'order_id', 'orders.id')
    .select('line_id')
    .where('registry_id', '=', registry_id)
    .where('item_id', '=', id)
    .executeTakeFirst();
  return line !== undefined;
}

/** The completion discount covers only what was listed before the event, so every change of quantity is kept. */
async function logQuantity({ db, clock }: RegistryTx, item: ItemRow): Promise<void> {
  const quantity = item.archived_at ? 0 : item.quantity;
  await db
    .insertInto('item_quantities')
    .values({ item_id: item.id, since: timestamp(clock), quantity })
    .onConflict((conflict) => conflict.columns(['item_id', 'since']).doUpdateSet({ quantity }))
    .execute();
}

export async function copyQuantityLog({ db }: RegistryTx, from: ItemRow, to: ItemRow): Promise<void> {
  const earlier = await db.selectFrom('item_quantities').selectAll().where('item_id', '=', from.id).execute();
  for (const row of earlier)
    await db
      .insertInto('item_quantities')
      .values({ ...row, item_id: to.id })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

export async function quantitiesAt(
  db: Db,
  registryId: string,
  instant: string,
): Promise<Map<string, number>> {
  const changes = await db
    .selectFrom('items')
    .innerJoin('item_quantities', 'item_id', 'id')
    .select(['item_id', 'item_quantities.quantity'])
    .where('registry_id', '=', registryId)
    .where('since', '<', instant)
    .orderBy('since')
    .execute();
  return new Map(changes.map(({ item_id, quantity }) => [item_id, quantity]));
}

export async function insertItem(tx: RegistryTx, item: ItemRow): Promise<ItemRow> {
  await tx.db
    .insertInto('items')
    .values({ ...item, kind: kindOf(item).storedAs })
    .execute();
  await logQuantity(tx, item);
  await recordChange(tx);
  return item;
}

export async function updateItemRow(tx: RegistryTx, id: string, changes: ItemUpdate): Promise<ItemRow> {
  const item = await tx.db
    .updateTable('items')
    .set(changes)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  if ('quantity' in changes || 'archived_at' in changes) await logQuantity(tx, item);
  await recordChange(tx);
  return withKind(item);
}

/** Options can hold an engraving, and the identity repeats them. */
export async function eraseItemTexts({ db }: RegistryTx, registryId: string): Promise<void> {
  await db
    .updateTable('items')
    .set((eb) => ({
      note: null,
      fund_name: eb.case().when('fund_name', 'is not', null).then('').end(),
      name_translation: null,
      fund_target_cents: null,
      link: null,
      identity: eb.ref('id'),
      options: '{"chosen":[],"labels":{"en":[],"el":[]}}',
    }))
    .where('registry_id', '=', registryId)
    .execute();
}

export async function itemsWithIds(db: Db, ids: string[]): Promise<ItemRow[]> {
  const rows = await db
    .selectFrom('items')
    .selectAll()
    .where('id', 'in', ['', ...new Set(ids)])
    .execute();
  return rows.map(withKind);
}
