import { newId } from '#server/platform/ids';
import type { Shipment } from '#server/store/store';
import type { RegistryTx } from '../registries/lock-queries';
import {
  type DeliveryLineRow,
  findDelivery,
  insertDelivery,
  linesOfDeliveries,
  openDeliveryLinesOf,
  saveDeliveryLine,
  updateDelivery,
} from './delivery-queries';
import { queueShipmentRecords } from './places';
import { giftIdOf } from './rules';

interface Shipped {
  line: DeliveryLineRow;
  units: number;
}

/** What left of a larger delivery becomes one of its own, and the rest goes on waiting. */
async function markShipped(
  tx: RegistryTx,
  id: string,
  shipped: Shipped[],
  shipment: Shipment,
): Promise<void> {
  const delivery = await findDelivery(tx.db, id);
  if (!delivery) return;
  const sent = {
    status: 'dispatched',
    method: 'address',
    branch_id: null,
    carrier: shipment.carrier,
    tracking_number: shipment.trackingNumber,
    tracking_url: shipment.trackingUrl,
    dispatched_at: shipment.shippedAt,
  } as const;
  const unitsOf = new Map(shipped.map(({ line, units }) => [giftIdOf(line), units]));
  const lines = await linesOfDeliveries(tx.db, [id]);
  if (lines.every((line) => line.quantity === (unitsOf.get(giftIdOf(line)) ?? 0))) {
    await updateDelivery(tx, id, sent);
    return queueShipmentRecords(tx, id);
  }
  const partId = newId();
  await insertDelivery(tx, { ...delivery, ...sent, id: partId });
  for (const { line, units } of shipped) {
    await saveDeliveryLine(tx, { ...line, quantity: line.quantity - units });
    await saveDeliveryLine(tx, { ...line, delivery_id: partId, quantity: units, refunded_quantity: 0 });
  }
  await queueShipmentRecords(tx, partId);
}

/** Counts a shipment from the store's own panel toward the deliveries that asked for its goods, and has their owners mailed. */
export async function fulfilDeliveries(tx: RegistryTx, orderId: number, shipment: Shipment): Promise<void> {
  const left = new Map(shipment.lines.map(({ lineId, quantity }) => [lineId, quantity]));
  const byDelivery = new Map<string, Shipped[]>();
  // Those that staff have started on come first, then the oldest.
  for (const line of (await openDeliveryLinesOf(tx.db, orderId)).toReversed()) {
    const unclaimed = left.get(line.line_id) ?? 0;
    const units = Math.min(unclaimed, line.quantity);
    if (units === 0) continue;
    left.set(line.line_id, unclaimed - units);
    byDelivery.set(line.delivery_id, [...(byDelivery.get(line.delivery_id) ?? []), { line, units }]);
  }
  for (const [id, shipped] of byDelivery) await markShipped(tx, id, shipped, shipment);
}
