import { type Insertable, type Selectable, type SelectQueryBuilder, sql, type Updateable } from 'kysely';
import type { Cart } from '#shared/contracts/cart';
import type { Db, Tables } from '#server/platform/db/schema';
import { digest } from '#server/platform/ids';
import { ProblemError } from '#server/platform/problem';
import type { Tx } from '#server/platform/transaction';
import type { Visitor } from '../registries/items/tally-queries';
import type { RegistryTx } from '../registries/lock-queries';

export type CheckoutRow = Selectable<Tables['checkouts']>;
/** A transaction that holds the lock of a checkout's registry, if it has one. */
export type CheckoutTx = RegistryTx | RegistryTx<null>;
type CheckoutLineRow = Tables['checkout_lines'];
export type WantedHold = Pick<CheckoutLineRow, 'item_id' | 'units' | 'amount_cents'>;

export async function insertCheckout(
  { db }: CheckoutTx,
  checkout: Insertable<Tables['checkouts']>,
): Promise<CheckoutRow> {
  return db.insertInto('checkouts').values(checkout).returningAll().executeTakeFirstOrThrow();
}

export async function updateCheckout(
  { db }: CheckoutTx,
  id: string,
  changes: Updateable<Tables['checkouts']>,
): Promise<void> {
  await db.updateTable('checkouts').set(changes).where('id', '=', id).execute();
}

/** It needs no registry's lock, since no view of a list shows it. */
export async function saveOwnEdits({ db }: Tx, id: string, edits: string | null): Promise<void> {
  await db.updateTable('checkouts').set({ own_edits: edits }).where('id', '=', id).execute();
}

export async function paidAmong(db: Db, checkoutIds: string[]): Promise<string[]> {
  if (checkoutIds.length === 0) return [];
  const query = db.selectFrom('checkouts').select('id').where('id', 'in', checkoutIds);
  return (await query.where('state', '=', 'paid').execute()).map(({ id }) => id);
}

export function findCheckout(
  db: Db,
  by: 'id' | 'idempotency_hash' | 'store_cart_id',
  value: string,
): Promise<CheckoutRow | undefined> {
  return db.selectFrom('checkouts').selectAll().where(by, '=', value).executeTakeFirst();
}

export const cartOf = (checkout: Pick<CheckoutRow, 'cart'>): Cart => JSON.parse(checkout.cart) as Cart;

function checkoutsOf(
  db: Db,
  { id = '', checkoutId = '' }: Visitor,
): SelectQueryBuilder<Tables, 'checkouts', CheckoutRow> {
  return db
    .selectFrom('checkouts')
    .selectAll()
    .where((eb) => eb.or([eb('visitor_id', '=', id), eb('id', '=', checkoutId)]));
}

/** Those that a visitor's next checkout replaces. An order that awaits a bank transfer is placed, and stays. */
export function unpaidCheckoutsOf(db: Db, visitor: Visitor): Promise<CheckoutRow[]> {
  return checkoutsOf(db, visitor).where('state', 'in', ['creating', 'open']).execute();
}

/** Those that reached the store, and are not in the state in which the visitor dismissed them. */
export function checkoutsInViewOf(db: Db, visitor: Visitor, since: string): Promise<CheckoutRow[]> {
  return checkoutsOf(db, visitor)
    .where('hold_until', '>', since)
    .where('store_cart_id', 'is not', null)
    .whereRef('state', 'is distinct from', 'dismissed_as')
    .orderBy('created_at', 'desc')
    .orderBy('hold_until')
    .execute();
}

export function checkoutsByCartKey(db: Db, visitor: Visitor, key: string): Promise<CheckoutRow[]> {
  return checkoutsOf(db, visitor)
    .where((eb) =>
      eb.or([eb('idempotency_hash', '=', digest(key)), eb('returned_to', 'in', [key, digest(key)])]),
    )
    .execute();
}

/** The `request_hash` of a row that only records a `DELETE /checkouts/current`. */
export const cancellation = 'cancellation';

/** Those with a key are left out, since they take back only the request with that key. */
export async function countCancellations(db: Db, visitor: Visitor): Promise<number> {
  const query = checkoutsOf(db, visitor).where('request_hash', '=', cancellation);
  return (await query.where('idempotency_hash', 'is', null).execute()).length;
}

/** It needs no registry's lock, since no view of a list shows it. */
export async function dismissCheckouts(
  db: Db,
  visitor: Visitor,
  states: CheckoutRow['state'][],
): Promise<void> {
  for (const { id, state } of await checkoutsInViewOf(db, visitor, ''))
    if (states.includes(state))
      await db.updateTable('checkouts').set({ dismissed_as: state }).where('id', '=', id).execute();
}

export type UnpaidCheckout = CheckoutRow & { heldItemIds: string[] };

/** A list's checkouts that can still be paid, with the gifts that each holds or once held. */
export async function payableCheckoutsOf(
  db: Db,
  registryId: string,
  since: string,
): Promise<UnpaidCheckout[]> {
  const rows = await db
    .selectFrom('checkouts')
    .leftJoin('checkout_lines', 'checkout_lines.checkout_id', 'checkouts.id')
    .selectAll('checkouts')
    .select('item_id')
    .where('registry_id', '=', registryId)
    .where('hold_until', '>', since)
    .where((eb) =>
      eb.or([
        eb('state', 'in', ['open', 'awaitingPayment']),
        // The checkout is over, but its cart was left in place.
        eb.and([
          eb('state', '=', 'expired'),
          eb.exists(
            eb
              .selectFrom('orders')
              .select('orders.id')
              .whereRef('orders.checkout_id', '=', 'checkouts.id')
              .where('payment_status', '=', 'unfinished'),
          ),
        ]),
      ]),
    )
    .execute();
  const checkouts = new Map<string, UnpaidCheckout>();
  for (const { item_id: itemId, ...row } of rows) {
    const checkout = checkouts.get(row.id) ?? { ...row, heldItemIds: [] };
    if (itemId) checkout.heldItemIds.push(itemId);
    checkouts.set(row.id, checkout);
  }
  return [...checkouts.values()];
}

export type HeldLine = CheckoutLineRow &
  Pick<CheckoutRow, 'hold_until' | 'state' | 'giver_name' | 'completion'>;

export function heldLinesOf(
  db: Db,
  registryId: string,
  now: string,
  only: Partial<Pick<CheckoutRow, 'id' | 'address_hash'>> = {},
): Promise<HeldLine[]> {
  return db
    .selectFrom('checkouts')
    .innerJoin('checkout_lines', 'checkout_lines.checkout_id', 'checkouts.id')
    .selectAll('checkout_lines')
    .select(['hold_until', 'state', 'giver_name', 'completion'])
    .where('registry_id', '=', registryId)
    .where('hold_until', '>', now)
    .where((eb) => eb.and(only))
    .where((eb) => eb.or([eb('units', '>', 0), eb('amount_cents', '>', 0)]))
    .orderBy('hold_until')
    .orderBy('item_id')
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

export async function eraseGivers(tx: CheckoutTx, registryId: string): Promise<void> {
  const { db } = tx;
  const nobody = { giver_name: null, wishes: null };
  await db
    .updateTable('checkouts')
    .set({ ...nobody, guest_id: null, reference: null, return_url: null })
    .where('registry_id', '=', registryId)
    .execute();
  await db
    .updateTable('orders')
    .set({ ...nobody, giver_email: null })
    .where('registry_id', '=', registryId)
    .execute();
  await eraseShippingAddresses(tx, registryId);
}

export async function eraseShippingAddresses({ db }: CheckoutTx, registryId: string): Promise<void> {
  await db
    .updateTable('order_lines')
    .set({ ship_to: null })
    .where('order_id', 'in', db.selectFrom('orders').select('id').where('registry_id', '=', registryId))
    .execute();
}

export async function replaceHeldLines(
  { db }: CheckoutTx,
  checkoutId: string,
  lines: WantedHold[],
): Promise<void> {
  await db.deleteFrom('checkout_lines').where('checkout_id', '=', checkoutId).execute();
  if (lines.length > 0)
    await db
      .insertInto('checkout_lines')
      .values(lines.map((line) => ({ ...line, checkout_id: checkoutId })))
      .execute();
}

export async function requireCheckout(db: Db, id: string): Promise<CheckoutRow> {
  const checkout = await findCheckout(db, 'id', id);
  if (!checkout) throw new ProblemError('checkout_not_found');
  return checkout;
}

/** Answers with how many went. One that became an order, or stands for one, stays. */
export async function deleteUnpaidCheckouts({ db }: Tx, before: string, limit: number): Promise<number> {
  const rows = await db
    .selectFrom('checkouts')
    .select('id')
    .where('state', '=', sql.lit('expired'))
    .where('created_at', '<', before)
    .where((eb) => eb.or([eb('store_cart_id', 'is', null), eb('store_cart_id', 'not like', '%:%')]))
    .where((eb) =>
      eb.not(
        eb.exists(eb.selectFrom('orders').select('orders.id').whereRef('checkout_id', '=', 'checkouts.id')),
      ),
    )
    .limit(limit)
    .execute();
  const ids = ['', ...rows.map(({ id }) => id)];
  await db.deleteFrom('checkout_lines').where('checkout_id', 'in', ids).execute();
  await db.deleteFrom('checkouts').where('id', 'in', ids).execute();
  return rows.length;
}
