import type { Cart, PricedLine } from '#shared/contracts/checkout';
import { holdMinutes } from '#shared/limits';
import { minute, timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import type { StoreCartLine } from '#server/store/store';
import type { Shop } from '../catalog/catalog';
import { admit } from '../registries/access';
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
import { type BuyableGift, giftStoreLines, productStoreLines, referencesOf } from './store-lines';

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

export async function admitBuyer(
  { clock }: Platform,
  db: Db,
  id: string,
  userId: string | null,
): Promise<RegistryRow> {
  const registry = await admit(db, id, userId, 'viewer');
  if (!isOpen(registry, clock.now())) throw new ProblemError('registry_closed');
  return registry;
}

/** Changes a checkout under its registry's lock. A sweep may be waiting for the hold to end. */
export async function changeCheckout(
  platform: Platform,
  trx: Db,
  { id, registry_id: registryId }: CheckoutRow,
  changes: Partial<CheckoutRow>,
): Promise<void> {
  if (registryId) {
    const registry = await lockRegistry(trx, registryId);
    if (changes.hold_until && !isOpen(registry, platform.clock.now()))
      await queueSweep(platform, trx, registryId);
  }
  await updateCheckout(trx, id, changes);
}

async function releaseEarlierHolds(platform: Platform, trx: Db, visitor: Visitor): Promise<void> {
  const now = timestamp(platform.clock);
  for (const earlier of await replaceableHolds(trx, visitor.id ?? '', visitor.checkoutId ?? '', now)) {
    await changeCheckout(platform, trx, earlier, { hold_until: now });
  }
}

/** Reads fresh prices; then, in one transaction, checks access, the end date and what is left, and lets `hold` write. */
export async function reserve<T>(
  shop: Shop,
  cart: Cart,
  { userId, visitor, language }: Shopper,
  hold: (trx: Db, reservation: Reservation) => Promise<T>,
): Promise<T> {
  const sent = sentLines(cart.lines, 'cart');
  const holdUntil = (): string => timestamp(shop.clock, holdMinutes * minute);

  if (cart.registryId === null) {
    const products = await quoteProducts(shop, sent, language, 'fresh');
    products.forEach(requireBuyable);
    return shop.db.transaction().execute(async (trx) => {
      await releaseEarlierHolds(shop, trx, visitor);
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
    shop,
    await admitBuyer(shop, shop.db, named, userId),
    sent,
    language,
    'fresh',
  );
  return shop.db.transaction().execute(async (trx) => {
    await lockRegistry(trx, prices.registryId);
    const registry = await admitBuyer(shop, trx, named, userId);
    await releaseEarlierHolds(shop, trx, visitor);
    const quoted = await quoteGifts(shop, trx, prices, {});
    quoted.forEach(requireBuyable);

    const gifts = quoted as BuyableGift[];
    const frozenItemIds: string[] = [];
    for (const { gift } of gifts)
      if (await freezeTarget(trx, gift.item, gift.standing)) frozenItemIds.push(gift.item.id);
    const references = referencesOf(gifts);
    return hold(trx, {
      registryId: registry.id,
      holdUntil: holdUntil(),
      lines: gifts.map(({ line }) => line),
      heldLines: gifts.map(({ line, gift }) => ({
        item_id: gift.item.id,
        units: line.kind === 'product' ? line.quantity : 0,
        amount_cents: line.amountCents ?? 0,
        reference: references.get(gift.item.id)?.join('/') ?? null,
      })),
      frozenItemIds,
      storeLines: giftStoreLines(shop.config, registry, gifts),
    });
  });
}
