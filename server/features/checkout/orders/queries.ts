import type { Db, Tables } from '#server/platform/db/schema';
import type { RegistryTx } from '../../registries/queries';
import type { CheckoutTx } from '../queries';

export type OrderRow = Tables['orders'];
export type OrderLineRow = Tables['order_lines'];

export function ordersOfCheckout(db: Db, checkoutId: string): Promise<OrderRow[]> {
  return db.selectFrom('orders').selectAll().where('checkout_id', '=', checkoutId).execute();
}

export function linesOfOrder(db: Db, orderId: number): Promise<OrderLineRow[]> {
  return db.selectFrom('order_lines').selectAll().where('order_id', '=', orderId).execute();
}

export async function saveOrder({ db }: CheckoutTx, order: OrderRow, lines: OrderLineRow[]): Promise<void> {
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

export function findOrder(db: Db, id: number): Promise<OrderRow | undefined> {
  return db.selectFrom('orders').selectAll().where('id', '=', id).executeTakeFirst();
}
