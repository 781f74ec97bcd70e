import type { PricedLine } from '#shared/contracts/cart';
import { setFlags } from '#server/platform/alerts/flags';
import { ordersUnreadSinceName } from '#server/platform/backups/restored';
import { second } from '#server/platform/clock';
import { hasAnyValue } from '#server/platform/db/key-values';
import type { Db } from '#server/platform/db/schema';
import { within } from '#server/platform/deadline';
import { pausedName } from '#server/platform/pause';
import type { Context, Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { takesUnits } from '../registries/items/kinds';
import { isCatchingUp } from './orders/gap';

/** After a restore, a gift that looks free may be paid for in an order that has not been read yet. */
export async function isSelling(db: Db): Promise<boolean> {
  return !(await hasAnyValue(db, [pausedName, ordersUnreadSinceName]));
}

export async function requireSelling({ db, jobs }: Platform): Promise<void> {
  if (await isSelling(db)) return;
  // With few orders to read, the catch-up is over sooner than a refusal could be explained.
  if (await isCatchingUp(db)) await within(3 * second, jobs.attempt('poll-orders', 'recurring'));
  if (!(await isSelling(db))) throw new ProblemError('selling_paused');
}

export const isGoods = (line: PricedLine): boolean => takesUnits(line) && line.type === 'Physical';

/** Guests' goods go to the shop and nowhere else. */
export function requireShopAddress({ config }: Context, gifts: { line: PricedLine }[]): void {
  const goods = gifts.find(({ line }) => isGoods(line));
  if (goods && !config.holdingAddress)
    throw new ProblemError('shop_address_missing', { itemId: goods.line.itemId ?? undefined });
}

export function flagMissingShopAddress(ctx: Context): Promise<void> {
  const message = ctx.config.holdingAddress
    ? null
    : 'Guests can give only money until a manager gives the shop’s address under Settings.';
  return setFlags(ctx, [{ kind: 'shop-address-missing', subject: 'settings', message }]);
}
