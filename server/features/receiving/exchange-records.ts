import type { AppContext } from '#server/app-context';
import { raiseFlag } from '#server/platform/alerts/flags';
import { deleteValue, readValue, writeValue } from '#server/platform/db/key-values';
import type { RestockLog, StoreOrder } from '#server/store/store';
import { type PlacedLine, placesOfOrders } from '../custody/queries';
import { itemNames } from '../registries/items/description';
import { itemsWithIds } from '../registries/items/queries';

const logNameOf = (orderId: number): string => `restock:${orderId}`;

/** An attempt is never made twice, so what is remembered of one stays true in a restored backup. */
function restockLog(ctx: AppContext, order: StoreOrder): RestockLog {
  const name = logNameOf(order.id);
  return {
    remember: (attemptId, wasAdded) => writeValue(ctx.db, name, JSON.stringify({ [attemptId]: wasAdded })),
    recall: async (attemptId) =>
      (JSON.parse((await readValue(ctx.db, name)) ?? '{}') as Record<string, boolean>)[attemptId],
    leaveToPerson: ({ id, lineId, units }) =>
      raiseFlag(
        ctx,
        { kind: 'restock-unsure', subject: `${order.id}-${id}` },
        `The store did not confirm that ${units} × ${order.lines.find((line) => line.id === lineId)?.name ?? `line ${lineId}`}, exchanged from order ${order.id}, went back in stock. Count the product, and correct its stock at the store.`,
      ),
  };
}

/** By our books and by the store's, which also have what the buyer added for themselves. */
function hasNothingToShip(order: StoreOrder, places: PlacedLine[]): boolean {
  const exchangedOf = (lineId: number): number =>
    places.find((place) => place.line_id === lineId)?.exchanged ?? 0;
  return (
    places.every(({ held, requested }) => held + requested === 0) &&
    order.lines.every(
      (line) =>
        !line.shipTo || line.quantityShipped + line.quantityRefunded + exchangedOf(line.id) >= line.quantity,
    )
  );
}

async function noteExchanges(ctx: AppContext, orderId: number, lines: PlacedLine[]): Promise<void> {
  const nameOf = await itemNames(
    ctx,
    await itemsWithIds(
      ctx.db,
      lines.map((line) => line.item_id),
    ),
  );
  const goods = lines.map((line) => `${line.units_ever_exchanged} × ${nameOf(line.item_id, 'en')}`);
  await ctx.store.recordExchanges(
    orderId,
    Object.fromEntries(lines.map((line) => [line.line_id, line.units_ever_exchanged])),
    `Gift list: in all, the owner has exchanged ${goods.join(', ')} for credit. Do not ship those, and do not tell the buyer.`,
  );
}

/**
 * Marks the order at the store, so that staff do not ship what was exchanged and a restore does not revive it. Then it
 * closes an order that has nothing left, and restocks, which comes last because closing makes some stores take the stock.
 */
export async function recordExchanges(ctx: AppContext, orderId: number): Promise<void> {
  const places = await placesOfOrders(ctx.db, [orderId]);
  const exchanged = places.filter((place) => place.units_ever_exchanged > 0);
  if (exchanged.length === 0) return;
  await noteExchanges(ctx, orderId, exchanged);

  const order = await ctx.store.order(orderId);
  if (order?.paymentStatus !== 'paid') return;
  if (hasNothingToShip(order, places)) await ctx.store.closeOrder(orderId);
  const lines = order.lines.flatMap(({ id, productId, variantId }) => {
    const place = exchanged.find(({ line_id }) => line_id === id);
    return place
      ? {
          lineId: id,
          productId,
          variantId,
          units: place.exchanged,
          unitsLeftToStaff: place.units_left_to_staff,
        }
      : [];
  });
  await ctx.store.restock(orderId, lines, restockLog(ctx, order));
  await deleteValue(ctx.db, logNameOf(orderId));
}
