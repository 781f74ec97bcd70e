import type { Db, Tables } from '#server/platform/db/schema';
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
