import { z } from 'zod';
import { sum } from '#shared/money';
import type { NewShipment, Shipment } from '../store';
import { addStaffNote } from './exchanges';
import { contentOf, readMetafields, saveMetafield } from './metafields';
import { readOrderRows, readOrderSummary } from './orders';
import { allV2Rows } from './paging';
import { instant, shippingAddress, text } from './reply-parts';
import type { RestClient } from './rest-client';

type Lines = Shipment['lines'];

const keyPrefix = 'dispatch-';

// A shipment has no field for a reference, so the delivery's id and the carrier's name travel in its comments.
const commentsOf = ({ deliveryId, carrier }: NewShipment): string =>
  `Registry delivery ${deliveryId}${carrier ? `\nCarrier: ${carrier}` : ''}`;
const inComments = /Registry delivery ([\w-]+)(?:\s+Carrier: (.+))?/;

const shipment = z
  .object({
    id: z.number(),
    date_created: instant,
    comments: text,
    tracking_number: text,
    tracking_carrier: text,
    shipping_provider_display_name: text,
    tracking_link: text,
    generated_tracking_link: text,
    shipping_address: shippingAddress.nullish(),
    items: z.array(z.object({ order_product_id: z.number(), quantity: z.number() })),
  })
  .transform((row): Shipment => {
    const [, deliveryId = null, carrier] = inComments.exec(row.comments) ?? [];
    return {
      id: row.id,
      deliveryId,
      shipTo: row.shipping_address ?? null,
      lines: row.items.map((item) => ({ lineId: item.order_product_id, quantity: item.quantity })),
      carrier: carrier ?? (row.shipping_provider_display_name || row.tracking_carrier || null),
      trackingNumber: row.tracking_number || null,
      trackingUrl:
        [row.tracking_link, row.generated_tracking_link].find((link) => /^https?:\/\//.test(link)) ?? null,
      shippedAt: row.date_created,
    };
  });

const notedDispatch = z.object({
  deliveryId: z.string(),
  lines: z.array(z.object({ lineId: z.number(), quantity: z.number() })),
  carrier: z.string().nullable(),
  trackingNumber: z.string().nullable().default(null),
});

const pathOf = (orderId: number): string => `/v2/orders/${orderId}/shipments`;

/** Dispatches that could not be shipments. Their ids are negative, so that none is a shipment's. */
async function readNoted(rest: RestClient, orderId: number): Promise<Shipment[]> {
  return (await readMetafields(rest, orderId))
    .filter(({ key }) => key.startsWith(keyPrefix))
    .map((metafield) => ({
      ...contentOf(metafield, notedDispatch),
      id: -metafield.id,
      shipTo: null,
      trackingUrl: null,
      shippedAt: metafield.date_created,
    }));
}

const isByHand = ({ deliveryId }: Shipment): boolean => deliveryId === null;

export async function readShipments(rest: RestClient, orderId: number): Promise<Shipment[]> {
  const shipments = await allV2Rows(rest, pathOf(orderId), shipment);
  return shipments.some(isByHand) ? [...shipments, ...(await readNoted(rest, orderId))] : shipments;
}

const unitsOf = (lines: Lines, id: number): number =>
  sum(lines, (line) => (line.lineId === id ? line.quantity : 0));

function without(lines: Lines, taken: Lines): Lines {
  return [...new Set(lines.map(({ lineId }) => lineId))]
    .map((lineId) => ({ lineId, quantity: unitsOf(lines, lineId) - unitsOf(taken, lineId) }))
    .filter(({ quantity }) => quantity > 0);
}

async function createShipment(
  rest: RestClient,
  orderId: number,
  addressId: number | null,
  wanted: NewShipment,
): Promise<void> {
  const body = {
    order_address_id: addressId ?? 0,
    items: wanted.lines.map(({ lineId, quantity }) => ({ order_product_id: lineId, quantity })),
    shipping_provider: '',
    comments: commentsOf(wanted),
  };
  await rest.request({ method: 'POST', path: pathOf(orderId), body }, z.unknown());
}

/**
 * Two kinds of unit are noted in a metafield instead: those that the store already counts as shipped, because staff
 * moved them to the holding address, and those of an order that is no longer paid, which a shipment would mark as paid.
 */
export async function recordShipment(rest: RestClient, orderId: number, wanted: NewShipment): Promise<void> {
  // A metafield leaves the order's time of change alone. The note moves it, so the poll finds the order after a restore.
  const addNote = (): Promise<void> =>
    addStaffNote(rest, orderId, `Gift list: sent to its owner in delivery ${wanted.deliveryId}.`);
  const noted = await readNoted(rest, orderId);
  const known = [...(await allV2Rows(rest, pathOf(orderId), shipment)), ...noted];
  const recorded = known.flatMap(({ deliveryId, lines }) => (deliveryId === wanted.deliveryId ? lines : []));
  const missing = without(wanted.lines, recorded);
  if (missing.length === 0)
    return noted.some(({ deliveryId }) => deliveryId === wanted.deliveryId) ? addNote() : undefined;

  const isPaid = (await readOrderSummary(rest, orderId))?.paymentStatus === 'paid';
  const moved = known.filter(isByHand).flatMap(({ lines }) => lines);
  const byAddress = new Map<number | null, Lines>();
  for (const row of isPaid ? await readOrderRows(rest, orderId) : []) {
    const most = unitsOf(moved, row.id) > 0 ? row.quantity - row.quantityShipped : Infinity;
    const quantity = Math.min(unitsOf(missing, row.id), most);
    if (quantity > 0)
      byAddress.set(row.addressId, [...(byAddress.get(row.addressId) ?? []), { lineId: row.id, quantity }]);
  }
  for (const [addressId, lines] of byAddress)
    await createShipment(rest, orderId, addressId, { ...wanted, lines });

  const lines = without(missing, [...byAddress.values()].flat());
  if (lines.length === 0) return;
  await saveMetafield(rest, orderId, { key: keyPrefix + wanted.deliveryId, content: { ...wanted, lines } });
  await addNote();
}
