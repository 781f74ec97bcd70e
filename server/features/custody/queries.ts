import { type DeliveryMethod, type Place, places } from '#shared/vocabulary';
import type { Db, Tables } from '#server/platform/db/schema';
import type { RegistryTx } from '../registries/lock-queries';

export type UnitCounts = Record<Place | 'unknown', number>;

export type PlaceRow = Tables['line_places'];
export type PlacedLine = PlaceRow & Pick<Tables['order_lines'], 'quantity' | 'total_cents'>;
export type DispatchRow = Tables['dispatches'];
export type LineKey = Pick<PlaceRow, 'order_id' | 'line_id'>;

export function placesOfOrders(db: Db, orderIds: number[]): Promise<PlacedLine[]> {
  return db
    .selectFrom('line_places')
    .innerJoin('order_lines', (join) =>
      join
        .onRef('order_lines.order_id', '=', 'line_places.order_id')
        .onRef('order_lines.line_id', '=', 'line_places.line_id'),
    )
    .selectAll('line_places')
    .select(['quantity', 'total_cents'])
    .where('line_places.order_id', 'in', [0, ...orderIds])
    .execute();
}

export function heldPlacesOf(db: Db, registryId: string): Promise<PlaceRow[]> {
  return db
    .selectFrom('line_places')
    .selectAll()
    .where('registry_id', '=', registryId)
    .where('held', '>', 0)
    .orderBy('order_id')
    .orderBy('line_id')
    .execute();
}

export function placesToSendOn(db: Db, registryId: string): Promise<PlaceRow[]> {
  return db
    .selectFrom('line_places')
    .selectAll()
    .where('registry_id', '=', registryId)
    .where('sends_on', '=', 1)
    .execute();
}

export async function insertPlace({ db }: RegistryTx, place: PlaceRow): Promise<void> {
  await db.insertInto('line_places').values(place).execute();
}

export async function updatePlace(
  { db }: RegistryTx,
  { order_id, line_id }: LineKey,
  changes: Partial<PlaceRow>,
): Promise<void> {
  await db
    .updateTable('line_places')
    .set(changes)
    .where('order_id', '=', order_id)
    .where('line_id', '=', line_id)
    .execute();
}

export async function markAwaitingStaff({ db, registry }: RegistryTx): Promise<void> {
  await db
    .updateTable('line_places')
    .set({ awaits_staff: 1 })
    .where('registry_id', '=', registry.id)
    .where('origin', 'is', null)
    .execute();
}

export async function unplacedOrderIds(db: Db): Promise<number[]> {
  const rows = await db
    .selectFrom('line_places')
    .select('order_id')
    .distinct()
    .where('origin', 'is', null)
    .orderBy('order_id', 'desc')
    .execute();
  return rows.map((row) => row.order_id);
}

export type UnitTotals = UnitCounts & { awaitingStaff: number };

export async function unitTotalsOf(db: Db, registryId: string): Promise<UnitTotals> {
  const totals = await db
    .selectFrom('line_places')
    .select((eb) => [
      ...[...places, 'unknown' as const].map((place) => eb.fn.sum(place).as(place)),
      eb.fn.sum('held').filterWhere('awaits_staff', '=', 1).as('awaitingStaff'),
    ])
    .where('registry_id', '=', registryId)
    .executeTakeFirstOrThrow();
  return Object.fromEntries(
    Object.entries(totals).map(([place, units]) => [place, Number(units)]),
  ) as UnitTotals;
}

export function dispatchesOfOrders(
  db: Db,
  orderIds: number[],
): Promise<(DispatchRow & { method: DeliveryMethod | null; more_tracking_numbers: string | null })[]> {
  return db
    .selectFrom('dispatches')
    .leftJoin('deliveries', 'deliveries.id', 'reference')
    .selectAll('dispatches')
    .select(['method', 'more_tracking_numbers'])
    .where('order_id', 'in', [0, ...orderIds])
    .orderBy('dispatches.dispatched_at')
    .execute();
}

export function dispatchesOfDelivery(db: Db, deliveryId: string): Promise<DispatchRow[]> {
  return db
    .selectFrom('dispatches')
    .selectAll()
    .where('reference', '=', deliveryId)
    .orderBy('order_id')
    .execute();
}

export async function saveDispatch({ db }: RegistryTx, dispatch: DispatchRow): Promise<void> {
  await db
    .insertInto('dispatches')
    .values(dispatch)
    .onConflict((conflict) => conflict.columns(['order_id', 'line_id', 'reference']).doUpdateSet(dispatch))
    .execute();
}

export async function updateDispatches(
  { db }: RegistryTx,
  deliveryId: string,
  changes: Partial<DispatchRow>,
  orderId?: number,
): Promise<void> {
  await db
    .updateTable('dispatches')
    .set(changes)
    .where('reference', '=', deliveryId)
    .$if(orderId !== undefined, (query) => query.where('order_id', '=', orderId ?? 0))
    .execute();
}
