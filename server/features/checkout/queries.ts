import type { Selectable, Updateable } from 'kysely';
import type { Cart } from '#shared/contracts/checkout';
import type { Db, Tables } from '#server/platform/db/schema';
import type { RegistryTx } from '../registries/queries';

export type CheckoutRow = Selectable<Tables['checkouts']>;
/** A transaction that holds the lock of a checkout's registry, if it has one. */
export type CheckoutTx = RegistryTx | RegistryTx<null>;
export type CheckoutLineRow = Tables['checkout_lines'];

export async function insertCheckout(
  { db }: CheckoutTx,
  checkout: CheckoutRow,
  lines: CheckoutLineRow[],
): Promise<void> {
  await db.insertInto('checkouts').values(checkout).execute();
  if (lines.length > 0) await db.insertInto('checkout_lines').values(lines).execute();
}

export async function updateCheckout(
  { db }: CheckoutTx,
  id: string,
  changes: Updateable<Tables['checkouts']>,
): Promise<void> {
  await db.updateTable('checkouts').set(changes).where('id', '=', id).execute();
}

export function findCheckout(
  db: Db,
  by: 'id' | 'idempotency_hash' | 'store_cart_id',
  value: string,
): Promise<CheckoutRow | undefined> {
  return db.selectFrom('checkouts').selectAll().where(by, '=', value).executeTakeFirst();
}

export const cartOf = (checkout: CheckoutRow): Cart => JSON.parse(checkout.cart) as Cart;

/** An order that awaits a bank transfer is placed, so a later checkout does not replace its hold. */
export function replaceableHolds(
  db: Db,
  visitorId: string,
  checkoutId: string,
  now: string,
): Promise<CheckoutRow[]> {
  return db
    .selectFrom('checkouts')
    .selectAll()
    .where((eb) => eb.or([eb('visitor_id', '=', visitorId), eb('id', '=', checkoutId)]))
    .where('hold_until', '>', now)
    .where('state', 'in', ['creating', 'open'])
    .execute();
}

/** Whether a guest could still pay: a cart stands at the store, or a bank transfer is awaited. */
export async function canStillBePaid(db: Db, registryId: string, now: string): Promise<boolean> {
  const checkout = await db
    .selectFrom('checkouts')
    .select('id')
    .where('registry_id', '=', registryId)
    .where((eb) => eb.or([eb('state', '=', 'open'), eb('hold_until', '>', now)]))
    .executeTakeFirst();
  return checkout !== undefined;
}

export async function eraseGivers({ db }: CheckoutTx, registryId: string): Promise<void> {
  const nobody = { giver_name: null, wishes: null };
  await db.updateTable('checkouts').set(nobody).where('registry_id', '=', registryId).execute();
  await db
    .updateTable('orders')
    .set({ ...nobody, giver_email: null })
    .where('registry_id', '=', registryId)
    .execute();
}

export async function replaceHeldAmounts(
  { db }: CheckoutTx,
  checkoutId: string,
  lines: Omit<CheckoutLineRow, 'checkout_id'>[],
): Promise<void> {
  await db
    .updateTable('checkout_lines')
    .set({ units: 0, amount_cents: 0 })
    .where('checkout_id', '=', checkoutId)
    .execute();
  for (const line of lines) {
    await db
      .insertInto('checkout_lines')
      .values({ ...line, checkout_id: checkoutId })
      .onConflict((conflict) =>
        conflict.columns(['checkout_id', 'item_id']).doUpdateSet((eb) => ({
          units: eb('checkout_lines.units', '+', line.units),
          amount_cents: eb('checkout_lines.amount_cents', '+', line.amount_cents),
        })),
      )
      .execute();
  }
}
