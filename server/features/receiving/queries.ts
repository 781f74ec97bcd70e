import { timestamp } from '#server/platform/clock';
import type { Db, Tables } from '#server/platform/db/schema';
import { orderEntryTypes } from '../ledger/entry-types';
import type { RegistryTx } from '../registries/lock-queries';

export type Closing = Tables['closings'];

export function findClosing(db: Db, registryId: string): Promise<Closing | undefined> {
  return db.selectFrom('closings').selectAll().where('registry_id', '=', registryId).executeTakeFirst();
}

export async function saveClosing(
  { db, registry }: RegistryTx,
  fields: Omit<Closing, 'registry_id'>,
): Promise<void> {
  const closing = { ...fields, registry_id: registry.id };
  await db
    .insertInto('closings')
    .values(closing)
    .onConflict((conflict) => conflict.column('registry_id').doUpdateSet(closing))
    .execute();
}

export async function deleteClosing({ db, registry }: RegistryTx): Promise<void> {
  await db.deleteFrom('closings').where('registry_id', '=', registry.id).execute();
}

export async function endedRegistryIds(db: Db, today: string): Promise<string[]> {
  const rows = await db
    .selectFrom('registries')
    .select('id')
    .where((eb) =>
      eb.or([eb('closed_at', 'is not', null), eb('deleted_at', 'is not', null), eb('end_date', '<', today)]),
    )
    .execute();
  return rows.map(({ id }) => id);
}

/** What guests have paid for goods and money, after refunds. */
export async function receivedCentsOf(db: Db, registryId: string): Promise<number> {
  const { cents } = await db
    .selectFrom('ledger')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select((eb) => eb.fn.sum(eb('amount_cents', '+', eb.ref('units_value_cents'))).as('cents'))
    .where('ledger.registry_id', '=', registryId)
    .where('type', 'in', orderEntryTypes)
    .where('is_own', '=', 0)
    .executeTakeFirstOrThrow();
  return Number(cents);
}

export async function hasDiscountedOrder(db: Db, registryId: string): Promise<boolean> {
  const orders = await db
    .selectFrom('orders')
    .innerJoin('checkouts', 'checkouts.id', 'checkout_id')
    .select('orders.id')
    .where('orders.registry_id', '=', registryId)
    .where('completion', '=', 'discounted')
    .where('payment_status', '<>', 'unfinished')
    .execute();
  return orders.length > 0;
}

export async function hadDiscountElsewhere(db: Db, registryId: string, since: string): Promise<boolean> {
  const grants = await db
    .selectFrom('completion_discounts')
    .select('registry_id')
    .where(
      'user_id',
      'in',
      db.selectFrom('registry_owners').select('user_id').where('registry_id', '=', registryId),
    )
    .where('registry_id', '<>', registryId)
    .where('granted_at', '>', since)
    .execute();
  return grants.length > 0;
}

export async function grantDiscount({ db, registry, clock }: RegistryTx, userId: string): Promise<void> {
  const granted_at = timestamp(clock);
  await db
    .insertInto('completion_discounts')
    .values({ registry_id: registry.id, user_id: userId, granted_at })
    .onConflict((conflict) => conflict.columns(['registry_id', 'user_id']).doUpdateSet({ granted_at }))
    .execute();
}

/** Owners' own orders first, since cards paid most of those. */
export async function ordersWithUnknownCards(db: Db): Promise<number[]> {
  const rows = await db
    .selectFrom('orders')
    .select('id')
    .where('card_cents', 'is', null)
    .where('registry_id', 'is not', null)
    .orderBy('is_own', 'desc')
    .orderBy('id', 'desc')
    .execute();
  return rows.map(({ id }) => id);
}

/** When a guest's order was last cancelled without a refund, which leaves it able to be paid. */
export async function lastCancellation(db: Db, registryId: string): Promise<string | undefined> {
  const order = await db
    .selectFrom('orders')
    .select('modified_at')
    .where('registry_id', '=', registryId)
    .where('is_own', '=', 0)
    .where('payment_status', '=', 'undone')
    .where('refunded_cents', '=', 0)
    .orderBy('modified_at', 'desc')
    .executeTakeFirst();
  return order?.modified_at;
}

export function ownOrderLinesOf(
  db: Db,
  registryId: string,
): Promise<
  (Pick<Tables['orders'], 'id' | 'placed_at' | 'payment_status' | 'total_cents'> & {
    item_id: string;
    quantity: number;
  })[]
> {
  return db
    .selectFrom('orders')
    .innerJoin('order_lines', 'order_id', 'orders.id')
    .select(['orders.id', 'placed_at', 'payment_status', 'orders.total_cents', 'item_id', 'quantity'])
    .where('orders.registry_id', '=', registryId)
    .where('is_own', '=', 1)
    .where('payment_status', '<>', 'unfinished')
    .orderBy('orders.id', 'desc')
    .orderBy('line_id')
    .execute();
}
