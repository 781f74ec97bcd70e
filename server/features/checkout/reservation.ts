import type { Cart, PricedLine } from '#shared/contracts/cart';
import { sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import type { Context } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import type { StoreCartLine } from '#server/store/store';
import { authorizeRegistry } from '../registries/access';
import { isOpenEnded, takesUnits } from '../registries/items/kinds';
import { freezeTarget } from '../registries/items/service';
import type { RegistryRow } from '../registries/queries';
import { isOpen } from '../registries/rules';
import { requireShopAddress } from './availability';
import { quoteProducts } from './cart/personal-lines';
import { type QuotedLine, requireBuyable, sentLines } from './cart/quote';
import { fetchPrices, quoteGifts } from './cart/registry-lines';
import type { Shopper } from './cart/service';
import { holdWithinLimits } from './holds';
import type { CheckoutRow, CheckoutTx } from './queries';
import { requireNoLapsedRival, retireLapsedRivals, spareAfter } from './rivals';
import { type BuyableGift, giftStoreLines, productStoreLines } from './store-lines';

/** A cart that has passed every check. */
export interface Reservation {
  registryId: string | null;
  lines: PricedLine[];
  totalCents: number;
  gifts: BuyableGift[];
  contestedItemIds: string[];
  storeLines: StoreCartLine[];
}

/** A cart with fresh prices from the store, which no transaction may wait for. */
export interface FreshCart {
  registryId: string | null;
  /** Checks access, the end date and what is left. It counts only when run under the registry's lock. */
  check(ctx: Context): Promise<Reservation>;
}

export async function authorizeBuyer(ctx: Context, id: string, userId: string | null): Promise<RegistryRow> {
  const registry = await authorizeRegistry(ctx.db, id, userId, 'viewer');
  if (!isOpen(registry, ctx.clock.now())) throw new ProblemError('registry_closed');
  return registry;
}

export async function priceAfresh(
  ctx: AppContext,
  { registryId: named, lines: cartLines }: Cart,
  { userId, visitor, language }: Shopper,
  expectedTotalCents: number | undefined,
): Promise<FreshCart> {
  const sent = sentLines(cartLines, 'cart');
  const accept = (quoted: QuotedLine[]): Pick<Reservation, 'lines' | 'totalCents'> => {
    quoted.forEach(requireBuyable);
    const totalCents = sum(quoted, ({ line }) => line.totalCents);
    if ((expectedTotalCents ?? totalCents) !== totalCents) throw new ProblemError('price_changed');
    return { lines: quoted.map(({ line }) => line), totalCents };
  };

  if (named === null) {
    const products = await quoteProducts(ctx, sent, language, 'fresh');
    const reservation = {
      registryId: null,
      ...accept(products),
      gifts: [],
      contestedItemIds: [],
      storeLines: productStoreLines(products),
    };
    return { registryId: null, check: () => Promise.resolve(reservation) };
  }
  const prices = await fetchPrices(ctx, await authorizeBuyer(ctx, named, userId), sent, language, 'fresh');
  const wanted = await quoteGifts(ctx, prices, visitor);
  accept(wanted);
  requireShopAddress(ctx, wanted);
  await retireLapsedRivals(ctx, prices.registryId, visitor, spareAfter(wanted));
  return {
    registryId: prices.registryId,
    async check(within) {
      const registry = await authorizeBuyer(within, named, userId);
      const gifts = (await quoteGifts(within, prices, visitor)) as BuyableGift[];
      return {
        registryId: registry.id,
        ...accept(gifts),
        gifts,
        contestedItemIds: await requireNoLapsedRival(within, registry.id, visitor, spareAfter(gifts)),
        storeLines: giftStoreLines(within.config, registry, gifts, language),
      };
    },
  };
}

/** Holds the gifts. It answers with the money gifts whose targets this checkout is the first to freeze. */
export async function reserve(
  tx: CheckoutTx,
  checkout: Pick<CheckoutRow, 'id' | 'address_hash'>,
  { gifts }: Pick<Reservation, 'gifts'>,
): Promise<string[]> {
  if (!tx.registry) return [];
  const scarceFirst = gifts.toSorted((a, b) => Number(isOpenEnded(a.line)) - Number(isOpenEnded(b.line)));
  const wanted = scarceFirst.map(({ line, gift }) => ({
    item_id: gift.item.id,
    units: takesUnits(line) ? line.quantity : 0,
    amount_cents: line.amountCents ?? 0,
  }));
  await holdWithinLimits(tx, checkout, wanted);
  const frozenItemIds: string[] = [];
  for (const { gift } of gifts)
    if (await freezeTarget(tx, gift.item, gift.progress)) frozenItemIds.push(gift.item.id);
  return frozenItemIds;
}
