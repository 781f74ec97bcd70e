import type { Insertable, Selectable } from 'kysely';
import type { Db, Tables } from '#server/platform/db/schema';
import type { Tx } from '#server/platform/transaction';
import type { RegistryTx } from '../../registries/lock-queries';
import type { CheckoutRow, CheckoutTx } from '../queries';

export type OrderRow = Tables['orders'];
export type OrderLineRow = Selectable<Tables['order_lines']>;
type NewOrderLine = Insertable<Tables['order_lines']>;

export function checkoutsOfCarts(db: Db, cartIds: string[]): Promise<CheckoutRow[]> {
  return db.selectFrom('checkouts').selectAll().where('store_cart_id', 'in', cartIds).execute();
}

export function ordersOfCheckout(db: Db, checkoutId: string): Promise<OrderRow[]> {
  return db.selectFrom('orders').selectAll().where('checkout_id', '=', checkoutId).execute();
}

export function linesOfOrder(db: Db, orderId: number): Promise<OrderLineRow[]> {
  return db.selectFrom('order_lines').selectAll().where('order_id', '=', orderId).execute();
}

export async function saveOrder({ db }: CheckoutTx, order: OrderRow, lines: NewOrderLine[]): Promise<void> {
  await db
    .insertInto('orders')
    .values(order)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(order))
    .execute();
  for (const line of lines) {
    await db
      .insertInto('order_lines')
      .values(line)
      .onConflict((conflict) => conflict.columns(['order_id', 'line_id']).doUpdateSet(line))
      .execute();
  }
}

export async function deleteOrder({ db }: CheckoutTx, id: number): Promise<void> {
  await db.deleteFrom('orders').where('id', '=', id).execute();
}

export function ordersOfRegistry(db: Db, registryId: string): Promise<OrderRow[]> {
  return db.selectFrom('orders').selectAll().where('registry_id', '=', registryId).orderBy('id').execute();
}

export function findRefundReview(db: Db, orderId: number): Promise<Tables['refund_reviews'] | undefined> {
  return db.selectFrom('refund_reviews').selectAll().where('order_id', '=', orderId).executeTakeFirst();
}

export async function saveRefundReview(
  { db, registry }: RegistryTx,
  orderId: number,
  cents: number | null,
): Promise<void> {
  await db
    .insertInto('refund_reviews')
    .values({ order_id: orderId, registry_id: registry.id, refunded_cents: cents })
    .onConflict((conflict) => conflict.column('order_id').doUpdateSet({ refunded_cents: cents }))
    .execute();
}

export async function deleteRefundReview({ db }: RegistryTx, orderId: number): Promise<void> {
  await db.deleteFrom('refund_reviews').where('order_id', '=', orderId).execute();
}

export async function hasRefundNotice(db: Db, orderId: number): Promise<boolean> {
  const query = db.selectFrom('refund_notices').select('order_id').where('order_id', '=', orderId);
  return (await query.executeTakeFirst()) !== undefined;
}

/** False when this refund, or a later one, was known. */
export async function saveRefundNotice({ db }: Tx, orderId: number, refundId: number): Promise<boolean> {
  const saved = await db
    .insertInto('refund_notices')
    .values({ order_id: orderId, refund_id: refundId })
    .onConflict((conflict) =>
      conflict
        .column('order_id')
        .doUpdateSet({ refund_id: refundId })
        .where('refund_notices.refund_id', '<', refundId),
    )
    .returning('order_id')
    .execute();
  return saved.length > 0;
}

export async function findRegistryId(
  db: Db,
  by: 'id' | 'list_number',
  value: string | number,
): Promise<string | undefined> {
  return (await db.selectFrom('registries').select('id').where(by, '=', value).executeTakeFirst())?.id;
}

export function findOrder(db: Db, id: number): Promise<OrderRow | undefined> {
  return db.selectFrom('orders').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Orders that are not paid and may yet be: awaited transfers and disputes. */
export async function countPendingOrders(db: Db, registryId: string): Promise<number> {
  const { count } = await db
    .selectFrom('orders')
    .select((eb) => eb.fn.countAll().as('count'))
    .where('registry_id', '=', registryId)
    .where('is_own', '=', 0)
    .where((eb) => eb.or([eb('payment_status', '=', 'awaitingPayment'), eb('is_disputed', '=', 1)]))
    .executeTakeFirstOrThrow();
  return Number(count);
}

export async function undoneOrderIds(db: Db): Promise<number[]> {
  const rows = await db
    .selectFrom('orders')
    .select('id')
    .where('payment_status', '=', 'undone')
    .where('registry_id', 'is not', null)
    .execute();
  return rows.map(({ id }) => id);
}

/** The checkout has them too, since every later read of the order takes them from there. */
export async function renameGiver(
  { db }: RegistryTx,
  checkoutId: string,
  giver: Pick<OrderRow, 'giver_name' | 'wishes'>,
): Promise<void> {
  // Null would let the next read bring the store's copy of the old wishes back.
  await db
    .updateTable('checkouts')
    .set({ ...giver, wishes: giver.wishes ?? '' })
    .where('id', '=', checkoutId)
    .execute();
  await db.updateTable('orders').set(giver).where('checkout_id', '=', checkoutId).execute();
}
