import type { Address } from '#shared/contracts/address';
import type { DeliveryView } from '#shared/contracts/receiving';
import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { readBranches, toBranch } from '../../branches/service';
import { type DeliveryRow, linesOfDeliveries } from '../../custody/delivery-queries';
import { giftIdOf } from '../../custody/rules';
import { describeKnownItems, type ItemNamer } from '../../registries/items/description';
import { itemsWithIds } from '../../registries/items/queries';
import { readAddress } from '../../registries/rules';
import type { ListEntry } from '#server/platform/mail/layout';
import { parcelsOf } from './tracking';

export async function describeDeliveries(
  { db, catalog }: AppContext,
  deliveries: DeliveryRow[],
  language: Language,
): Promise<DeliveryView[]> {
  const lines = await linesOfDeliveries(
    db,
    deliveries.map(({ id }) => id),
  );
  const described = await describeKnownItems(
    catalog,
    await itemsWithIds(
      db,
      lines.map((line) => line.item_id),
    ),
    language,
  );
  const rowOf = await readBranches(db);
  const branchOf = ({ branch_id }: DeliveryRow): DeliveryView['branch'] => {
    const row = rowOf(branch_id);
    return row && toBranch(row, language);
  };
  return deliveries.map((delivery) => ({
    id: delivery.id,
    registryId: delivery.registry_id,
    method: delivery.method,
    status: delivery.status,
    recipient: delivery.recipient,
    phone: delivery.phone,
    address: readAddress(delivery.address),
    branch: branchOf(delivery),
    notBefore: delivery.not_before,
    note: delivery.note,
    isAutomatic: delivery.is_automatic === 1,
    lines: lines.flatMap((line) => {
      const item = line.delivery_id === delivery.id && described.get(line.item_id);
      if (!item || line.quantity + line.refunded_quantity === 0) return [];
      const { name, sku, primaryImage, selectedOptions } = item;
      return {
        name,
        sku,
        primaryImage,
        selectedOptions,
        giftId: giftIdOf(line),
        orderId: line.order_id,
        quantity: line.quantity,
        refundedQuantity: line.refunded_quantity,
      };
    }),
    carrier: delivery.carrier,
    trackingNumber: delivery.tracking_number,
    trackingUrl: delivery.tracking_url,
    parcels: parcelsOf(delivery),
    requestedAt: delivery.requested_at,
    dispatchedAt: delivery.dispatched_at,
  }));
}

export async function describeDelivery(
  ctx: AppContext,
  delivery: DeliveryRow,
  language: Language,
): Promise<DeliveryView> {
  return (await describeDeliveries(ctx, [delivery], language))[0] as DeliveryView;
}

export const addressLine = ({ address, zip, city }: Address): string => `${address}, ${zip} ${city}`;

/** For a mail: "2 × Teapot", one entry for each product. */
export function unitList(
  lines: { item_id: string; quantity: number }[],
  nameOf: ItemNamer,
  language: Language,
): ListEntry[] {
  const units = new Map<string, number>();
  for (const { item_id, quantity } of lines)
    if (quantity > 0) units.set(item_id, quantity + (units.get(item_id) ?? 0));
  return [...units].map(([itemId, quantity]) => ({
    text: `${quantity} × ${nameOf(itemId, language)}`,
    picture: nameOf.pictureOf(itemId),
  }));
}
