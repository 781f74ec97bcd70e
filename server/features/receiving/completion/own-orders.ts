import type { OwnOrderView } from '#shared/contracts/receiving';
import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { itemNames } from '../../registries/items/description';
import { itemsWithIds } from '../../registries/items/queries';
import { ownOrderLinesOf } from '../queries';

/** Newest first. */
export async function ownOrdersOf(
  ctx: AppContext,
  registryId: string,
  language: Language,
): Promise<OwnOrderView[]> {
  const rows = await ownOrderLinesOf(ctx.db, registryId);
  if (rows.length === 0) return [];
  const nameOf = await itemNames(
    ctx,
    await itemsWithIds(
      ctx.db,
      rows.map((row) => row.item_id),
    ),
  );
  return [...new Map(rows.map((row) => [row.id, row])).values()].map((order) => ({
    orderId: order.id,
    placedAt: order.placed_at,
    status:
      order.payment_status === 'paid' || order.payment_status === 'undone'
        ? order.payment_status
        : 'awaitingPayment',
    totalCents: order.total_cents ?? 0,
    lines: rows
      .filter(({ id }) => id === order.id)
      .map(({ item_id, quantity }) => ({ name: nameOf(item_id, language), quantity })),
  }));
}
