import type { Cart, PricedLine } from '#shared/contracts/checkout';
import { holdMinutes } from '#shared/limits';
import type { AppContext } from '#server/app-context';
import { minute, timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import type { StoreCartLine } from '#server/store/store';
import { authorizeRegistry } from '../registries/access';
import { freezeTarget } from '../registries/items/service';
import type { Visitor } from '../registries/items/tally-queries';
import { lockRegistry, type RegistryRow } from '../registries/queries';
import { queueSweep } from '../registries/queue-sweep';
import { isOpen } from '../registries/rules';
import { quoteProducts } from './cart/personal-lines';
import { requireBuyable, sentLines } from './cart/quote';
import { fetchPrices, quoteGifts } from './cart/registry-lines';
import type { Shopper } from './cart/service';
import { type CheckoutLineRow, type CheckoutRow, replaceableHolds, updateCheckout } from './queries';
import { type BuyableGift, giftStoreLines, productStoreLines } from './store-lines';

/** A cart that has passed every check, inside the transaction that will hold it. */
export interface Reservation {
  registryId: string | null;
  holdUntil: string;
  lines: PricedLine[];
  heldLines: Omit<CheckoutLineRow, 'checkout_id'>[];
  /** The money gifts whose targets this checkout is the first to freeze. */
  frozenItemIds: string[];
  storeLines: StoreCartLine[];
}

export async function authorizeBuyer(
  { clock }: Platform,
  db: Db,
  id: string,
  userId: string | null,
): Promise<RegistryRow> {
  const registry = await authorizeRegistry(db, id, userId, 'viewer');
  if (!isOpen(registry, clock.now())) throw new ProblemError('registry_closed');
  return registry;
}

/** Changes a checkout under its registry's lock. A sweep may be waiting for the hold to end. */
export async function changeCheckout(
  ctx: Platform,
  trx: Db,
  { id, registry_id: registryId }: CheckoutRow,
  changes: Partial<CheckoutRow>,
): Promise<void> {
  if (registryId) {
    const registry = await lockRegistry(trx, registryId);
    if (changes.hold_until && !isOpen(registry, ctx.clock.now())) await queueSweep(ctx, trx, registryId);
  }
  await updateCheckout(trx, id, changes);
}

async function releaseEarlierHolds(ctx: Platform, trx: Db, visitor: Visitor): Promise<void> {
  const now = timestamp(ctx.clock);
  for (const earlier of await replaceableHolds(trx, visitor.id ?? '', visitor.checkoutId ?? '', now)) {
    await changeCheckout(ctx, trx, earlier, { hold_until: now });
  }
}

/** Reads fresh prices; then, in one transaction, checks access, the end date and what is left, and lets `hold` write. */
export async function reserve<T>(
  ctx: AppContext,
  cart: Cart,
  { userId, visitor, language }: Shopper,
  hold: (trx: Db, reservation: Reservation) => Promise<T>,
): Promise<T> {
  const sent = sentLines(cart.lines, 'cart');
  const holdUntil = (): string => timestamp(ctx.clock, holdMinutes * minute);

  if (cart.registryId === null) {
    const products = await quoteProducts(ctx, sent, language, 'fresh');
    products.forEach(requireBuyable);
    return ctx.db.transaction().execute(async (trx) => {
      await releaseEarlierHolds(ctx, trx, visitor);
      const lines = products.map(({ line }) => line);
      return hold(trx, {
        registryId: null,
        holdUntil: holdUntil(),
        lines,
        heldLines: [],
        frozenItemIds: [],
        storeLines: productStoreLines(products),
      });
    });
  }

  const named = cart.registryId;
  const prices = await fetchPrices(
    ctx,
    await authorizeBuyer(ctx, ctx.db, named, userId),
    sent,
    language,
    'fresh',
  );
  return ctx.db.transaction().execute(async (trx) => {
    await lockRegistry(trx, prices.registryId);
    const registry = await authorizeBuyer(ctx, trx, named, userId);
    await releaseEarlierHolds(ctx, trx, visitor);
    const quoted = await quoteGifts(ctx, trx, prices, {});
    quoted.forEach(requireBuyable);

    const gifts = quoted as BuyableGift[];
    const frozenItemIds: string[] = [];
    for (const { gift } of gifts)
      if (await freezeTarget(trx, gift.item, gift.progress)) frozenItemIds.push(gift.item.id);
    return hold(trx, {
      registryId: registry.id,
      holdUntil: holdUntil(),
      lines: gifts.map(({ line }) => line),
      heldLines: gifts.map(({ line, gift }) => ({
        item_id: gift.item.id,
        units: line.kind === 'product' ? line.quantity : 0,
        amount_cents: line.amountCents ?? 0,
      })),
      frozenItemIds,
      storeLines: giftStoreLines(ctx.config, registry, gifts),
    });
  });
}
