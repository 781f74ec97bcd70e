import { isDeepStrictEqual } from 'node:util';
import { dateInAthens } from '#shared/calendar';
import type { Address } from '#shared/contracts/address';
import type { DeliveryRequest } from '#shared/contracts/receiving';
import { maxDeliveryLines } from '#shared/limits';
import { batchesOf } from '#server/platform/batches';
import { timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { newId } from '#server/platform/ids';
import type { Context } from '#server/platform/platform';
import { invalidField, ProblemError } from '#server/platform/problem';
import { requireOpenBranch } from '../../branches/service';
import {
  deleteDeliveryLines,
  type DeliveryLineRow,
  type DeliveryRow,
  findDelivery,
  insertDelivery,
  linesOfDeliveries,
  openStatuses,
  saveDeliveryLine,
  updateDelivery,
} from '../../custody/delivery-queries';
import { reconcilePlaces, requirePlace } from '../../custody/places';
import { heldPlacesOf, type PlaceRow, unitTotalsOf } from '../../custody/queries';
import { giftIdOf } from '../../custody/rules';
import { addressesOf, contactsOf } from '../../registries/contacts/service';
import type { RegistryTx } from '../../registries/lock-queries';
import type { RegistryRow } from '../../registries/queries';
import { isErased, readAddress } from '../../registries/rules';

type Wanted = Pick<PlaceRow, 'order_id' | 'line_id' | 'is_bulky'> & { units: number };

/** Units that may have been sent by hand wait for staff to say so. */
const allOf = (held: PlaceRow[]): Wanted[] =>
  held.filter((place) => !place.awaits_staff).map((place) => ({ ...place, units: place.held }));

async function namedUnits(
  tx: RegistryTx,
  lines: NonNullable<DeliveryRequest['lines']>,
  own: DeliveryLineRow[] = [],
): Promise<Wanted[]> {
  const wanted = new Map<string, Wanted>();
  const ownUnits = new Map(own.map((line) => [giftIdOf(line), line.quantity]));
  for (const { giftId, quantity } of lines) {
    const place = await requirePlace(tx, giftId);
    if (place.awaits_staff) throw new ProblemError('place_unknown');
    const id = giftIdOf(place);
    const units = quantity + (wanted.get(id)?.units ?? 0);
    const remaining = place.held + (ownUnits.get(id) ?? 0);
    if (units > remaining) throw new ProblemError('not_enough_held', { itemId: place.item_id, remaining });
    wanted.set(id, { ...place, units });
  }
  return [...wanted.values()];
}

async function saveLines(tx: RegistryTx, deliveryId: string, wanted: Wanted[]): Promise<void> {
  for (const { order_id, line_id, units } of wanted)
    await saveDeliveryLine(tx, {
      delivery_id: deliveryId,
      order_id,
      line_id,
      quantity: units,
      refunded_quantity: 0,
    });
}

type Details = Pick<
  DeliveryRow,
  'method' | 'recipient' | 'phone' | 'address' | 'branch_id' | 'not_before' | 'note' | 'due_on'
>;

/** `place` is where it goes, or for a pickup where the phone number comes from. */
async function detailsOf(
  { db, clock, registry }: RegistryTx,
  request: DeliveryRequest,
  place: Address | null,
): Promise<Details> {
  const { method, branchId, notBefore = null } = request;
  if (method === 'address' && !place) throw invalidField('address', 'required');
  const today = dateInAthens(clock.now());
  const owner = isErased(registry)
    ? (await contactsOf(db, registry.id))[0]?.name
    : `${registry.owner_name} ${registry.owner_surname}`;
  return {
    method,
    recipient: request.recipient ?? owner ?? null,
    phone: request.phone ?? place?.phone ?? null,
    address: method === 'address' ? JSON.stringify(place) : null,
    branch_id: method === 'pickup' && branchId ? (await requireOpenBranch(db, branchId)).id : null,
    not_before: notBefore,
    note: request.note ?? null,
    due_on: notBefore && notBefore > today ? notBefore : today,
  };
}

function requireComingDay(
  { clock }: Context,
  { notBefore }: DeliveryRequest,
  kept: string | null = null,
): void {
  if (notBefore && notBefore !== kept && notBefore < dateInAthens(clock.now()))
    throw invalidField('notBefore', 'in_the_past');
}

export async function createDeliveries(
  tx: RegistryTx,
  request: DeliveryRequest,
  wanted: Wanted[],
  isAutomatic: boolean,
): Promise<DeliveryRow[]> {
  const { gifts, equipment } = await addressesOf(tx.db, tx.registry);
  const isSplit = request.method === 'address' && !request.address && !isDeepStrictEqual(gifts, equipment);
  const parcels = [
    { place: request.address ?? gifts, lines: wanted.filter((line) => !isSplit || !line.is_bulky) },
    { place: equipment, lines: wanted.filter((line) => isSplit && line.is_bulky) },
  ].flatMap(({ place, lines }) =>
    batchesOf(lines, maxDeliveryLines).map((batch) => ({ place, lines: batch })),
  );
  const created: DeliveryRow[] = [];
  for (const { place, lines } of parcels) {
    const delivery: DeliveryRow = {
      ...(await detailsOf(tx, request, place)),
      id: newId(),
      registry_id: tx.registry.id,
      status: 'requested',
      is_automatic: isAutomatic ? 1 : 0,
      carrier: null,
      tracking_number: null,
      tracking_url: null,
      more_tracking_numbers: null,
      requested_at: timestamp(tx.clock),
      dispatched_at: null,
      recorded_at: null,
    };
    await insertDelivery(tx, delivery);
    await saveLines(tx, delivery.id, lines);
    created.push(delivery);
  }
  await reconcilePlaces(
    tx,
    wanted.map((line) => line.order_id),
  );
  return created;
}

/** It makes several deliveries when bulky goods have an address of their own, or one would have too many lines. */
export async function requestDelivery(tx: RegistryTx, request: DeliveryRequest): Promise<DeliveryRow[]> {
  requireComingDay(tx, request);
  const wanted = request.lines
    ? await namedUnits(tx, request.lines)
    : allOf(await heldPlacesOf(tx.db, tx.registry.id));
  const { unknown, awaitingStaff } = await unitTotalsOf(tx.db, tx.registry.id);
  if (wanted.length === 0)
    throw new ProblemError(unknown + awaitingStaff > 0 ? 'place_unknown' : 'nothing_held');
  return createDeliveries(tx, request, wanted, false);
}

/** For an owner who has not answered or is gone. Without an address, the goods wait at the shop. */
export async function requestAllUnasked(tx: RegistryTx): Promise<DeliveryRow[]> {
  const held = allOf(await heldPlacesOf(tx.db, tx.registry.id));
  if (held.length === 0) return [];
  const { gifts } = await addressesOf(tx.db, tx.registry);
  return createDeliveries(tx, { method: gifts ? 'address' : 'pickup' }, held, true);
}

export async function requireOpenDelivery({ db, registry }: RegistryTx, id: string): Promise<DeliveryRow> {
  const delivery = await findDelivery(db, id);
  if (delivery?.registry_id !== registry.id) throw new ProblemError('delivery_not_found');
  if (!openStatuses.includes(delivery.status)) throw new ProblemError('delivery_closed');
  return delivery;
}

type Changer = 'owner' | 'staff';

export async function requireChangeable(tx: RegistryTx, id: string, by: Changer): Promise<DeliveryRow> {
  const delivery = await requireOpenDelivery(tx, id);
  if (by === 'owner' && delivery.status === 'preparing') throw new ProblemError('delivery_started');
  return delivery;
}

export async function usualAddressOf(
  { db, registry }: { db: Db; registry: RegistryRow },
  deliveryId: string,
): Promise<Address | null> {
  const { gifts, equipment } = await addressesOf(db, registry);
  return (await linesOfDeliveries(db, [deliveryId])).some((line) => line.is_bulky && line.quantity > 0)
    ? equipment
    : gifts;
}

export async function changeDelivery(
  tx: RegistryTx,
  id: string,
  request: DeliveryRequest,
  by: Changer,
): Promise<DeliveryRow> {
  const delivery = await requireChangeable(tx, id, by);
  requireComingDay(tx, request, delivery.not_before);
  if (request.lines) {
    const before = await linesOfDeliveries(tx.db, [id]);
    const wanted = await namedUnits(tx, request.lines, before);
    await deleteDeliveryLines(tx, id);
    await saveLines(tx, id, wanted);
    await reconcilePlaces(
      tx,
      [...before, ...wanted].map((line) => line.order_id),
    );
  }
  const place = request.address ?? readAddress(delivery.address) ?? (await usualAddressOf(tx, id));
  const branchId = request.branchId ?? delivery.branch_id ?? undefined;
  const details = await detailsOf(tx, { ...request, branchId }, place);
  // A corrected note must not send an overdue delivery to the back of the queue.
  const due_on = details.not_before === delivery.not_before ? delivery.due_on : details.due_on;
  return updateDelivery(tx, id, { ...details, due_on, is_automatic: 0 });
}

export async function cancelDelivery(tx: RegistryTx, id: string, by: Changer): Promise<void> {
  await requireChangeable(tx, id, by);
  await updateDelivery(tx, id, { status: 'cancelled' });
  await reconcilePlaces(
    tx,
    (await linesOfDeliveries(tx.db, [id])).map((line) => line.order_id),
  );
}
