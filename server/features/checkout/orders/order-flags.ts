import { formatCents } from '#shared/money';
import type { Db } from '#server/platform/db/schema';
import { raiseFlag, resolveFlag } from '#server/platform/flags';
import type { OrderLine, StoreOrder } from '#server/store/store';
import type { Shop } from '../../catalog/catalog';
import type { Kept } from './refunds';

/** False, with a flag, when the order cannot be read as money in euros. */
export async function isUnderstood(shop: Shop, order: StoreOrder): Promise<boolean> {
  const { db, clock } = shop;
  const unknownStatus = { kind: 'unknown-order-status', subject: order.id } as const;
  if (order.standing === null) {
    await raiseFlag(
      shop,
      db,
      unknownStatus,
      `Order ${order.id} has the unknown status ${order.statusId}; nothing was changed.`,
    );
    return false;
  }
  await resolveFlag(clock, db, unknownStatus);
  if (order.currency === 'EUR') return true;
  const message = `Order ${order.id} was paid in ${order.currency}, not in euros; nothing was credited.`;
  await raiseFlag(shop, db, { kind: 'foreign-currency', subject: order.id }, message);
  return false;
}

/** Money paid on a placeholder or gift-card line that belongs to no gift reaches nobody unless a person steps in. */
export async function flagUnmatched(
  shop: Shop,
  db: Db,
  order: StoreOrder,
  unmatched: OrderLine[],
  kept: Map<number, Kept>,
): Promise<void> {
  for (const line of order.lines.filter(({ productId }) => shop.catalog.carriesMoney(productId))) {
    const flag = { kind: 'unmatched-line', subject: `${order.id}-${line.id}` } as const;
    const cents = order.standing === 'paid' && unmatched.includes(line) ? (kept.get(line.id)?.cents ?? 0) : 0;
    if (cents === 0) await resolveFlag(shop.clock, db, flag);
    else
      await raiseFlag(
        shop,
        db,
        flag,
        `Order ${order.id} paid ${formatCents(cents, 'en')} for “${line.name}”, which matches no gift.`,
      );
  }
}
