import type { Db, Tables } from '#server/platform/db/schema';
import type { OrderRow } from '../../checkout/orders/queries';
import type { CheckoutRow } from '../../checkout/queries';
import type { RegistryTx } from '../../registries/lock-queries';

export type SaleRow = Tables['till_sales'];

export function findSale(db: Db, checkoutId: string): Promise<SaleRow | undefined> {
  return db.selectFrom('till_sales').selectAll().where('checkout_id', '=', checkoutId).executeTakeFirst();
}

export async function saveSale({ db }: RegistryTx, sale: SaleRow): Promise<void> {
  await db
    .insertInto('till_sales')
    .values(sale)
    .onConflict((conflict) => conflict.column('checkout_id').doUpdateSet(sale))
    .execute();
}

export async function updateSale(
  { db }: RegistryTx,
  checkoutId: string,
  changes: Partial<SaleRow>,
): Promise<void> {
  await db.updateTable('till_sales').set(changes).where('checkout_id', '=', checkoutId).execute();
}

type Payment = Pick<OrderRow, 'total_cents' | 'refunded_cents'> & {
  payment_status: OrderRow['payment_status'] | null;
};

/** Cancelled or wholly refunded, here or at the store. */
export const isUndone = ({ payment_status, total_cents, refunded_cents }: Payment): boolean =>
  payment_status === 'undone' || (Boolean(refunded_cents) && (refunded_cents ?? 0) >= (total_cents ?? 0));

export type EarlierSale = SaleRow &
  Pick<CheckoutRow, 'store_cart_id' | 'request_hash' | 'giver_name' | 'wishes'> &
  Payment & { order_id: number | null; placed_at: string | null };

/** With its order, if we know of one. */
export function salesOf(db: Db, registryId: string): Promise<EarlierSale[]> {
  return db
    .selectFrom('checkouts')
    .innerJoin('till_sales', 'till_sales.checkout_id', 'checkouts.id')
    .leftJoin('orders', 'orders.checkout_id', 'checkouts.id')
    .selectAll('till_sales')
    .select(['store_cart_id', 'request_hash', 'checkouts.giver_name', 'checkouts.wishes'])
    .select(['orders.id as order_id', 'orders.total_cents', 'refunded_cents', 'payment_status', 'placed_at'])
    .where('checkouts.registry_id', '=', registryId)
    .orderBy('sold_at')
    .execute();
}

export type UncheckedSale = SaleRow & Payment & { id: number; list_number: number };

/** One row for each order, oldest first. A sale that never became an order took no gift, and is left out. */
export function uncheckedSales(db: Db): Promise<UncheckedSale[]> {
  return db
    .selectFrom('till_sales')
    .innerJoin('orders', 'orders.checkout_id', 'till_sales.checkout_id')
    .innerJoin('registries', 'registries.id', 'till_sales.registry_id')
    .selectAll('till_sales')
    .select(['orders.id', 'total_cents', 'refunded_cents', 'payment_status', 'list_number'])
    .where('checked_at', 'is', null)
    .orderBy('orders.id')
    .execute();
}

/** The unchecked sales that this person entered, according to the history. */
export async function checkoutsSoldBy(db: Db, staffId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('till_sales')
    .innerJoin('staff_actions', (join) =>
      join
        .onRef('staff_actions.registry_id', '=', 'till_sales.registry_id')
        .onRef('detail', '=', 'receipt')
        .onRef('staff_name', '=', 'clerk_name'),
    )
    .select('checkout_id')
    .where('checked_at', 'is', null)
    .where('action', '=', 'sold')
    .where('staff_id', '=', staffId)
    .execute();
  return rows.map((row) => row.checkout_id);
}
