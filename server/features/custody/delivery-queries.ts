import type { DeliveryStatus } from '#shared/vocabulary';
import type { Db, Tables } from '#server/platform/db/schema';
import type { RegistryTx } from '../registries/lock-queries';
import type { PlaceRow } from './queries';

export type DeliveryRow = Tables['deliveries'];
export type DeliveryLineRow = Tables['delivery_lines'];

export const openStatuses: DeliveryStatus[] = ['requested', 'preparing'];

export function findDelivery(db: Db, id: string): Promise<DeliveryRow | undefined> {
  return db.selectFrom('deliveries').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Newest first. */
export function deliveriesOf(
  db: Db,
  registryId: string,
  {
    after,
    statuses,
    limit,
  }: { after?: [requestedAt: string, id: string]; statuses?: DeliveryStatus[]; limit?: number } = {},
): Promise<DeliveryRow[]> {
  let query = db.selectFrom('deliveries').selectAll().where('registry_id', '=', registryId);
  if (statuses) query = query.where('status', 'in', statuses);
  if (after) {
    const [at, id] = after;
    query = query.where((eb) =>
      eb('requested_at', '<', at).or(eb('requested_at', '=', at).and('id', '>', id)),
    );
  }
  if (limit) query = query.limit(limit);
  return query.orderBy('requested_at', 'desc').orderBy('id').execute();
}

export function unstartedDeliveriesOf(db: Db, registryId: string): Promise<DeliveryRow[]> {
  return db
    .selectFrom('deliveries')
    .selectAll()
    .where('registry_id', '=', registryId)
    .where('status', '=', 'requested')
    .orderBy('due_on')
    .orderBy('id')
    .execute();
}

/** Deliveries of one status across all registries, by their first possible day. */
export function deliveryQueue(
  db: Db,
  status: DeliveryStatus,
  limit: number,
  [dueOn, id]: [string, string] = ['', ''],
  branchId?: string | null,
): Promise<DeliveryRow[]> {
  return db
    .selectFrom('deliveries')
    .selectAll()
    .$if(branchId !== undefined, (query) => query.where('branch_id', branchId ? '=' : 'is', branchId ?? null))
    .where('status', '=', status)
    .where((eb) => eb(eb.refTuple('due_on', 'id'), '>', eb.tuple(dueOn, id)))
    .orderBy('due_on')
    .orderBy('id')
    .limit(limit)
    .execute();
}

export async function insertDelivery({ db }: RegistryTx, delivery: DeliveryRow): Promise<void> {
  await db.insertInto('deliveries').values(delivery).execute();
}

export function updateDelivery(
  { db }: RegistryTx,
  id: string,
  changes: Partial<DeliveryRow>,
): Promise<DeliveryRow> {
  return db
    .updateTable('deliveries')
    .set(changes)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** With no address left, what has not gone out can only be picked up. */
export async function eraseDeliveryDetails({ db, registry }: RegistryTx): Promise<void> {
  const untracked = { tracking_number: null, tracking_url: null };
  const ofRegistry = db.updateTable('deliveries').where('registry_id', '=', registry.id);
  await ofRegistry
    .set({
      recipient: null,
      phone: null,
      address: null,
      note: null,
      more_tracking_numbers: null,
      ...untracked,
    })
    .execute();
  await db
    .updateTable('dispatches')
    .set(untracked)
    .where('order_id', 'in', db.selectFrom('orders').select('id').where('registry_id', '=', registry.id))
    .execute();
  await ofRegistry.set({ method: 'pickup' }).where('status', 'in', openStatuses).execute();
}

export function linesOfDeliveries(
  db: Db,
  deliveryIds: string[],
): Promise<(DeliveryLineRow & Pick<PlaceRow, 'item_id' | 'is_bulky'>)[]> {
  return db
    .selectFrom('delivery_lines')
    .innerJoin('line_places', (join) =>
      join
        .onRef('line_places.order_id', '=', 'delivery_lines.order_id')
        .onRef('line_places.line_id', '=', 'delivery_lines.line_id'),
    )
    .selectAll('delivery_lines')
    .select(['item_id', 'is_bulky'])
    .where('delivery_id', 'in', ['', ...deliveryIds])
    .orderBy('delivery_lines.order_id')
    .orderBy('delivery_lines.line_id')
    .execute();
}

/** In the order in which a refund takes from them: those that staff have not started on, newest first. */
export function openDeliveryLinesOf(db: Db, orderId: number): Promise<DeliveryLineRow[]> {
  return db
    .selectFrom('delivery_lines')
    .innerJoin('deliveries', 'id', 'delivery_id')
    .selectAll('delivery_lines')
    .where('order_id', '=', orderId)
    .where('status', 'in', openStatuses)
    .orderBy('status', 'desc')
    .orderBy('requested_at', 'desc')
    .execute();
}

export async function saveDeliveryLine({ db }: RegistryTx, line: DeliveryLineRow): Promise<void> {
  await db
    .insertInto('delivery_lines')
    .values(line)
    .onConflict((conflict) => conflict.columns(['delivery_id', 'order_id', 'line_id']).doUpdateSet(line))
    .execute();
}

export async function deleteDeliveryLines({ db }: RegistryTx, deliveryId: string): Promise<void> {
  await db.deleteFrom('delivery_lines').where('delivery_id', '=', deliveryId).execute();
}
