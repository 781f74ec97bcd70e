import { sum } from '#shared/money';
import { places } from '#shared/vocabulary';
import { raiseFlag } from '#server/platform/alerts/flags';
import type { Context } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { appendDifferences, moneyDifference } from '../gift-money/ledger';
import { entriesOfOrder, type Entry } from '../gift-money/queries';
import { balanceOf, followsExchange } from '../ledger/entry-types';
import type { RegistryTx } from '../registries/lock-queries';
import { queueSweep } from '../registries/queue-sweep';
import { isOpen } from '../registries/rules';
import {
  type DeliveryLineRow,
  linesOfDeliveries,
  openDeliveryLinesOf,
  saveDeliveryLine,
  updateDelivery,
} from './delivery-queries';
import {
  dispatchesOfDelivery,
  dispatchesOfOrders,
  type DispatchRow,
  type LineKey,
  type PlacedLine,
  placesOfOrders,
  updatePlace,
} from './queries';
import { exchangeCredit, giftIdOf, paidLineOf, parseGiftId, placeUnits } from './rules';

/** Ends a delivery that has nothing left to send: a refund emptied it, or the store shows that it has gone. */
async function endIfEmpty(tx: RegistryTx, deliveryId: string): Promise<void> {
  const gone = await dispatchesOfDelivery(tx.db, deliveryId);
  const goneIds = new Set(gone.map(giftIdOf));
  const lines = await linesOfDeliveries(tx.db, [deliveryId]);
  if (lines.some((line) => line.quantity > 0 && !goneIds.has(giftIdOf(line)))) return;
  if (!gone[0]) {
    await updateDelivery(tx, deliveryId, { status: 'cancelled' });
    if (lines.some((line) => line.refunded_quantity > 0))
      await tx.jobs.enqueue('mail-emptied-delivery', { deliveryId });
    return;
  }
  const { carrier, tracking_number, tracking_url, dispatched_at } = gone[0];
  await updateDelivery(tx, deliveryId, {
    status: 'dispatched',
    carrier,
    tracking_number,
    tracking_url,
    dispatched_at,
    recorded_at: dispatched_at,
  });
}

async function takeOutOfDeliveries(
  tx: RegistryTx,
  lines: DeliveryLineRow[],
  units: number,
  isRefund: boolean,
): Promise<void> {
  let left = units;
  for (const line of lines) {
    const taken = Math.min(left, line.quantity);
    if (taken === 0) continue;
    left -= taken;
    await saveDeliveryLine(tx, {
      ...line,
      quantity: line.quantity - taken,
      refunded_quantity: line.refunded_quantity + (isRefund ? taken : 0),
    });
    await endIfEmpty(tx, line.delivery_id);
  }
}

interface LineRecords {
  entries: Entry[];
  dispatches: DispatchRow[];
  deliveryLines: DeliveryLineRow[];
}

async function reconcileLine(
  tx: RegistryTx,
  place: PlacedLine,
  { entries, dispatches, deliveryLines }: LineRecords,
): Promise<void> {
  const hasGone = (line: DeliveryLineRow): boolean =>
    dispatches.some(({ reference }) => reference === line.delivery_id);
  const waiting = deliveryLines.filter((line) => !hasGone(line));
  const paid = paidLineOf(place, entries);
  const paidBefore = sum([...places, 'unknown' as const], (each) => place[each]);
  const facts = {
    origin: place.origin,
    paid: paid.units,
    dispatched: sum(dispatches, (dispatch) => dispatch.quantity),
    exchanged: place.units_ever_exchanged,
    requested: sum(waiting, (line) => line.quantity),
  };
  const counts = placeUnits(facts);
  const sendsOn = tx.registry.delivery === 'address' && counts.held > place.held && paid.units > paidBefore;
  await updatePlace(tx, place, { ...counts, ...(sendsOn && { sends_on: 1 }) });
  if (sendsOn) await queueSweep(tx, tx.registry.id);
  await takeOutOfDeliveries(tx, waiting, facts.requested - counts.requested, paid.units < paidBefore);
  for (const line of deliveryLines.filter(hasGone)) await endIfEmpty(tx, line.delivery_id);

  const due = exchangeCredit(paid, counts.exchanged) - balanceOf(entries.filter(followsExchange));
  const line = { item_id: place.item_id, order_line_id: place.line_id };
  await appendDifferences(
    tx,
    place.order_id,
    moneyDifference(line, due, entries, ['exchange', 'exchangeReversal']),
  );

  if (counts.exchanged < Math.min(facts.exchanged, paid.units) && counts.dispatched > place.dispatched) {
    const message = `Order ${place.order_id} was shipped at the store although its owner had exchanged it for credit. The credit has been taken back. Check the product's stock, since the exchange may have put the unit back on sale.`;
    await raiseFlag(tx, { kind: 'exchanged-unit-shipped', subject: giftIdOf(place) }, message);
  }
  if (paid.units > 0)
    for (const { reference } of dispatches.filter((dispatch) => !dispatch.is_recorded))
      await queueShipmentRecords(tx, reference);
}

export function queueShipmentRecords({ jobs }: Context, deliveryId: string): Promise<void> {
  return jobs.enqueue('record-shipments', { deliveryId }, { subject: deliveryId });
}

/**
 * Derives where the units of these orders are, and makes deliveries and exchange credit agree with that. Whatever
 * changes an order, a delivery or an exchange ends by calling it, in the same transaction.
 */
export async function reconcilePlaces(tx: RegistryTx, orderIds: number[]): Promise<void> {
  for (const orderId of new Set(orderIds)) {
    const placed = await placesOfOrders(tx.db, [orderId]);
    if (placed.length === 0) continue;
    const entries = await entriesOfOrder(tx.db, orderId);
    const dispatches = await dispatchesOfOrders(tx.db, [orderId]);
    const deliveryLines = await openDeliveryLinesOf(tx.db, orderId);
    for (const place of placed) {
      const isOfLine = ({ line_id }: LineKey): boolean => line_id === place.line_id;
      await reconcileLine(tx, place, {
        entries: entries.filter((entry) => entry.order_line_id === place.line_id),
        dispatches: dispatches.filter(isOfLine),
        deliveryLines: deliveryLines.filter(isOfLine),
      });
    }
    if (placed.some((place) => place.units_ever_exchanged > 0))
      await tx.jobs.enqueue('record-exchanges', { orderId }, { subject: orderId });
  }
  if (!isOpen(tx.registry, tx.clock.now())) await queueSweep(tx, tx.registry.id);
}

/** The line of a gift that belongs to the locked registry, once its place is known. */
export async function requirePlace({ db, registry }: RegistryTx, giftId: string): Promise<PlacedLine> {
  const { order_id, line_id } = parseGiftId(giftId);
  const place = (await placesOfOrders(db, [order_id])).find((each) => each.line_id === line_id);
  if (place?.registry_id !== registry.id) throw new ProblemError('gift_not_found');
  if (place.origin === null) throw new ProblemError('place_unknown');
  return place;
}
