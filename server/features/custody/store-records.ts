import { isDeepStrictEqual } from 'node:util';
import { sum } from '#shared/money';
import type { Shipment } from '#server/store/store';
import type { RegistryTx } from '../registries/lock-queries';
import {
  dispatchesOfOrders,
  type DispatchRow,
  insertPlace,
  type LineKey,
  type PlaceRow,
  placesOfOrders,
  saveDispatch,
  updatePlace,
} from './queries';
import { noUnits } from './rules';
import { fulfilDeliveries } from './shipped-by-hand';

/** What the store knows of one paid line of a product. */
export interface LineAtStore {
  lineId: number;
  itemId: string;
  origin: NonNullable<PlaceRow['origin']>;
  isBulky: boolean;
  exchangedUnits: number;
  /** Without moves to the holding address. */
  shipments: Shipment[];
}

const referenceOf = ({ id, deliveryId }: Shipment): string => deliveryId ?? `shipment:${id}`;

async function adoptShipment(
  tx: RegistryTx,
  line: LineKey,
  shipment: Shipment,
  known: DispatchRow[],
): Promise<boolean> {
  const quantity = sum(
    shipment.lines.filter(({ lineId }) => lineId === line.line_id),
    (each) => each.quantity,
  );
  if (quantity === 0) return false;
  const reference = referenceOf(shipment);
  const before = known.find((each) => each.line_id === line.line_id && each.reference === reference);
  const dispatch: DispatchRow = {
    ...line,
    reference,
    quantity: Math.max(quantity, before?.quantity ?? 0),
    carrier: before?.carrier ?? shipment.carrier,
    tracking_number: shipment.trackingNumber ?? before?.tracking_number ?? null,
    tracking_url: shipment.trackingUrl ?? before?.tracking_url ?? null,
    is_recorded: 1,
    dispatched_at: before?.dispatched_at ?? shipment.shippedAt,
  };
  if (before && isDeepStrictEqual({ ...before, ...dispatch }, { ...before })) return false;
  await saveDispatch(tx, dispatch);
  return true;
}

/**
 * Gives a new line its origin, once, and takes over the dispatches and exchanges that the store has and we lack, as
 * after a restore. Nothing is ever taken away. It answers whether anything was new.
 */
export async function adoptStoreRecords(
  tx: RegistryTx,
  orderId: number,
  lines: LineAtStore[],
): Promise<boolean> {
  if (lines.length === 0) return false;
  const known = await placesOfOrders(tx.db, [orderId]);
  const dispatches = await dispatchesOfOrders(tx.db, [orderId]);
  let isNew = false;
  for (const { lineId, itemId, origin, isBulky, exchangedUnits, shipments } of lines) {
    const key = { order_id: orderId, line_id: lineId };
    const place = known.find(({ line_id }) => line_id === lineId);
    const decided = { origin, is_bulky: isBulky ? 1 : 0 } as const;
    if (!place)
      await insertPlace(tx, {
        ...key,
        ...decided,
        ...noUnits,
        registry_id: tx.registry.id,
        item_id: itemId,
        awaits_staff: 0,
        sends_on: 0,
        units_ever_exchanged: 0,
        units_left_to_staff: 0,
      });
    else if (!place.origin) await updatePlace(tx, key, decided);
    const hasMoreExchanged = exchangedUnits > (place?.units_ever_exchanged ?? 0);
    if (hasMoreExchanged) await updatePlace(tx, key, { units_ever_exchanged: exchangedUnits });
    isNew ||= !place?.origin || hasMoreExchanged;
    for (const shipment of shipments) if (await adoptShipment(tx, key, shipment, dispatches)) isNew = true;
  }
  const shipments = new Map(lines.flatMap((line) => line.shipments).map((each) => [each.id, each]));
  for (const shipment of shipments.values())
    if (!shipment.deliveryId && !dispatches.some(({ reference }) => reference === referenceOf(shipment)))
      await fulfilDeliveries(tx, orderId, shipment);
  return isNew;
}
