import type { Cart, PricedLine } from '#shared/contracts/checkout';
import { holdMinutes } from '#shared/limits';
import type { AppContext } from '#server/app-context';
import { minute, timestamp } from '#server/platform/clock';
import type { Context } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction, type Tx } from '#server/platform/transaction';
import type { StoreCartLine } from '#server/store/store';
import { authorizeRegistry } from '../registries/access';
import { freezeTarget } from '../registries/items/service';
import type { Visitor } from '../registries/items/tally-queries';
import { lockRegistryIfAny, type RegistryRow, withRegistryLock } from '../registries/queries';
import { queueSweep } from '../registries/queue-sweep';
import { isOpen } from '../registries/rules';
import { quoteProducts } from './cart/personal-lines';
import { requireBuyable, sentLines } from './cart/quote';
import { fetchPrices, quoteGifts } from './cart/registry-lines';
import type { Shopper } from './cart/service';
import {
  type CheckoutLineRow,
  type CheckoutRow,
  type CheckoutTx,
  replaceableHolds,
  updateCheckout,
} from './queries';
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

export async function authorizeBuyer(ctx: Context, id: string, userId: string | null): Promise<RegistryRow> {
  const registry = await authorizeRegistry(ctx.db, id, userId, 'viewer');
  if (!isOpen(registry, ctx.clock.now())) throw new ProblemError('registry_closed');
  return registry;
}

/** A sweep may be waiting for the hold to end. */
export async function changeCheckout(
  tx: CheckoutTx,
  id: string,
  changes: Partial<CheckoutRow>,
): Promise<void> {
  if (tx.registry && changes.hold_until && !isOpen(tx.registry, tx.clock.now()))
    await queueSweep(tx, tx.registry.id);
  await updateCheckout(tx, id, changes);
}

async function releaseEarlierHolds(tx: Tx, visitor: Visitor): Promise<void> {
  const now = timestamp(tx.clock);
  for (const earlier of await replaceableHolds(tx.db, visitor.id ?? '', visitor.checkoutId ?? '', now))
    await changeCheckout(await lockRegistryIfAny(tx, earlier.registry_id), earlier.id, { hold_until: now });
}

/** Reads fresh prices; then, in one transaction, checks access, the end date and what is left, and lets `hold` write. */
export async function reserve<T>(
  ctx: AppContext,
  cart: Cart,
  { userId, visitor, language }: Shopper,
  hold: (tx: CheckoutTx, reservation: Reservation) => Promise<T>,
): Promise<T> {
  const sent = sentLines(cart.lines, 'cart');
  const holdUntil = (): string => timestamp(ctx.clock, holdMinutes * minute);

  if (cart.registryId === null) {
    const products = await quoteProducts(ctx, sent, language, 'fresh');
    products.forEach(requireBuyable);
    return inTransaction(ctx, async (tx) => {
      await releaseEarlierHolds(tx, visitor);
      const lines = products.map(({ line }) => line);
      return hold(await lockRegistryIfAny(tx, null), {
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
  const prices = await fetchPrices(ctx, await authorizeBuyer(ctx, named, userId), sent, language, 'fresh');
  return withRegistryLock(ctx, prices.registryId, async (tx) => {
    const registry = await authorizeBuyer(tx, named, userId);
    await releaseEarlierHolds(tx, visitor);
    const quoted = await quoteGifts(tx, prices, {});
    quoted.forEach(requireBuyable);

    const gifts = quoted as BuyableGift[];
    const frozenItemIds: string[] = [];
    for (const { gift } of gifts)
      if (await freezeTarget(tx, gift.item, gift.progress)) frozenItemIds.push(gift.item.id);
    return hold(tx, {
      registryId: registry.id,
      holdUntil: holdUntil(),
      lines: gifts.map(({ line }) => line),
      heldLines: gifts.map(({ line, gift }) => ({
        item_id: gift.item.id,
        units: line.kind === 'product' ? line.quantity : 0,
        amount_cents: line.amountCents ?? 0,
      })),
      frozenItemIds,
      storeLines: giftStoreLines(tx.config, registry, gifts),
    });
  });
}
