import { dateInAthens } from '#shared/calendar';
import { sum } from '#shared/money';
import { resolveFlag } from '#server/platform/alerts/flags';
import { timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { ProblemError } from '#server/platform/problem';
import { isCatchingUp } from '../../checkout/orders/gap';
import {
  type DeliveryRow,
  findDelivery,
  linesOfDeliveries,
  updateDelivery,
} from '../../custody/delivery-queries';
import { queueShipmentRecords, reconcilePlaces } from '../../custody/places';
import { heldPlacesOf, saveDispatch, updateDispatches, updatePlace } from '../../custody/queries';
import type { RegistryTx } from '../../registries/lock-queries';
import { requireOpenDelivery } from './requests';
import { type Tracking, trackingColumns } from './tracking';

export async function requireDelivery(db: Db, id: string): Promise<DeliveryRow> {
  const delivery = await findDelivery(db, id);
  if (!delivery) throw new ProblemError('delivery_not_found');
  return delivery;
}

/** From here on the owner can no longer change it. */
export async function prepareDelivery(tx: RegistryTx, id: string): Promise<DeliveryRow> {
  await requireOpenDelivery(tx, id);
  return updateDelivery(tx, id, { status: 'preparing' });
}

/** Sends it, or hands it over. The store's shipments and the owner's mail follow in a job. */
export async function dispatchDelivery(tx: RegistryTx, id: string, tracking: Tracking): Promise<DeliveryRow> {
  const { method, not_before } = await requireOpenDelivery(tx, id);
  if (await isCatchingUp(tx.db)) throw new ProblemError('catching_up');
  if (tx.registry.suspended_at) throw new ProblemError('registry_suspended');
  if (method === 'address' && not_before && not_before > dateInAthens(tx.clock.now()))
    throw new ProblemError('delivery_not_due');
  const { more_tracking_numbers, ...first } = trackingColumns(tracking);
  const sent = { ...first, dispatched_at: timestamp(tx.clock) };
  const lines = (await linesOfDeliveries(tx.db, [id])).filter(({ quantity }) => quantity > 0);
  for (const { order_id, line_id, quantity } of lines)
    await saveDispatch(tx, {
      ...sent,
      order_id,
      line_id,
      quantity,
      reference: id,
      is_recorded: 0,
    });
  const delivery = await updateDelivery(tx, id, { ...sent, more_tracking_numbers, status: 'dispatched' });
  await reconcilePlaces(
    tx,
    lines.map((line) => line.order_id),
  );
  await queueShipmentRecords(tx, id);
  return delivery;
}

/** Answers with null when it had these numbers already. */
export async function correctTracking(
  tx: RegistryTx,
  id: string,
  tracking: Tracking,
): Promise<DeliveryRow | null> {
  const before = await requireDelivery(tx.db, id);
  if (before.status !== 'dispatched' || before.method !== 'address')
    throw new ProblemError('delivery_not_sent');
  const { more_tracking_numbers, ...first } = trackingColumns(tracking);
  const keepsFirst = first.carrier === before.carrier && first.tracking_number === before.tracking_number;
  if (keepsFirst && more_tracking_numbers === before.more_tracking_numbers) return null;
  if (!keepsFirst) await updateDispatches(tx, id, first);
  return updateDelivery(tx, id, { ...(!keepsFirst && first), more_tracking_numbers });
}

/** Staff's word on the gifts of a list that closed when they were still sent by hand. It answers with the units. */
export async function confirmHeldGifts(tx: RegistryTx, haveGone: boolean): Promise<number> {
  const waiting = (await heldPlacesOf(tx.db, tx.registry.id)).filter((place) => place.awaits_staff);
  for (const { order_id, line_id, held } of waiting) {
    await updatePlace(tx, { order_id, line_id }, { awaits_staff: 0 });
    if (haveGone)
      await saveDispatch(tx, {
        order_id,
        line_id,
        reference: 'by-hand',
        quantity: held,
        carrier: null,
        tracking_number: null,
        tracking_url: null,
        is_recorded: 1,
        dispatched_at: timestamp(tx.clock),
      });
  }
  await reconcilePlaces(
    tx,
    waiting.map((place) => place.order_id),
  );
  await resolveFlag(tx, { kind: 'held-gifts-due', subject: tx.registry.id });
  return sum(waiting, (place) => place.held);
}
