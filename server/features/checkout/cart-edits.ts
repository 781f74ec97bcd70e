import { isDeepStrictEqual } from 'node:util';
import { sizeOf } from '#shared/cart-lines';
import type { CartLine } from '#shared/contracts/cart';
import { sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import type { Context } from '#server/platform/platform';
import { inTransaction } from '#server/platform/transaction';
import type { CurrentLine } from '#server/store/store';
import { lockRegistryIfAny, type RegistryTx, withRegistryLock } from '../registries/lock-queries';
import { getRegistry } from '../registries/queries';
import { isOpen } from '../registries/rules';
import { sentLines } from './cart/quote';
import { fetchPrices, type PricedLines, type QuotedGift, quoteGifts } from './cart/registry-lines';
import { expectOwnEdit } from './cart-events';
import { candidatesOf, matchLine } from './orders/matching';
import { cartOf, type CheckoutRow, findCheckout, requireCheckout, updateCheckout } from './queries';
import { reserve } from './reservation';
import { requireNoLapsedRival, retireLapsedRivals, spareAfter } from './rivals';
import type { BuyableGift } from './store-lines';
import { endCheckout, syncOrdersOfCart } from './unpaid-carts';

// The store lets a guest change a cart after we have checked it.

/** A gift's lines in the store's cart. */
interface Edited {
  itemId: string;
  lines: CurrentLine[];
}

const stepOf = (line: CurrentLine): number => (line.kind === 'product' ? 1 : line.unitCents);

function toCartLine({ itemId, lines }: Edited): CartLine {
  const size = sum(lines, (line) => line.quantity * stepOf(line));
  return lines[0]?.kind === 'product'
    ? { itemId, quantity: size }
    : { itemId, quantity: 1, amountCents: size };
}

/** What the guest added for themselves is none of the list's business. */
async function giftsIn({ db }: Context, checkout: CheckoutRow, lines: CurrentLine[]): Promise<Edited[]> {
  const candidates = await candidatesOf(db, checkout);
  const itemIds = lines.map((line) => matchLine(line, candidates)?.id);
  return [...new Set([...candidates.sent.map(({ id }) => id), ...itemIds])]
    .flatMap((itemId) =>
      itemId ? { itemId, lines: lines.filter((_line, at) => itemIds[at] === itemId) } : [],
    )
    .filter((gift) => gift.lines.length > 0);
}

/** Holds what the cart now has, and answers with the gifts of which it has too much. Those keep their earlier hold. */
async function holdEdit(tx: RegistryTx, id: string, prices: PricedLines): Promise<CartLine[]> {
  const checkout = await requireCheckout(tx.db, id);
  if (checkout.state !== 'open') return [];
  const visitor = { checkoutId: id };
  const before = (itemId?: string | null): CartLine | undefined =>
    cartOf(checkout).lines.find((line) => line.itemId === itemId);
  const quoted = await quoteGifts(tx, prices, visitor);
  const grown = quoted.filter(({ line }) => sizeOf(line) > sizeOf(before(line.id)));
  const takesMore = isOpen(tx.registry, tx.clock.now()) && !tx.registry.suspended_at;
  const refused: QuotedGift[] = grown.filter(({ line }) => line.problem !== null || !takesMore);
  await requireNoLapsedRival(tx, tx.registry.id, visitor, takesMore ? spareAfter(grown) : []);

  const isRefused = ({ itemId }: CartLine): boolean => refused.some(({ line }) => line.id === itemId);
  const lines = prices.lines.flatMap(({ itemId, quantity, amountCents }): CartLine[] => {
    const earlier = before(itemId);
    const now = { itemId, quantity, amountCents };
    if (isRefused(now) || sizeOf(now) === sizeOf(earlier)) return earlier ? [earlier] : [];
    return [now];
  });
  const kept = await quoteGifts(tx, { ...prices, lines: sentLines(lines, 'cart') }, visitor);
  await updateCheckout(tx, id, {
    first_cart: checkout.first_cart ?? checkout.cart,
    cart: JSON.stringify({ registryId: tx.registry.id, lines }),
    total_cents: sum(kept, ({ line }) => line.totalCents),
  });
  await reserve(tx, checkout, { gifts: kept.filter((each): each is BuyableGift => each.gift !== undefined) });
  return refused.map(({ line }) => before(line.id) ?? { itemId: line.id, quantity: 0 });
}

async function putBack(ctx: AppContext, cartId: string, { lines }: Edited, size: number): Promise<void> {
  let left = size;
  for (const line of lines) {
    const quantity = Math.min(line.quantity, Math.floor(left / Math.max(1, stepOf(line))));
    left -= quantity * stepOf(line);
    if (quantity === line.quantity) continue;
    await expectOwnEdit(ctx, cartId, line.id);
    await ctx.store.setCartQuantity(cartId, line, quantity);
  }
}

/** A personal cart holds nothing, so only its quantities are followed. */
async function followPersonal(ctx: AppContext, checkout: CheckoutRow, current: CurrentLine[]): Promise<void> {
  const unmatched = new Set(current);
  const lines = cartOf(checkout).lines.flatMap((line) => {
    const found = [...unmatched].find(
      ({ productId, variantId }) =>
        productId === line.productId && variantId === (line.variantId ?? variantId),
    );
    return found && unmatched.delete(found) ? { ...line, quantity: found.quantity } : [];
  });
  if (isDeepStrictEqual(lines, cartOf(checkout).lines)) return;
  const changes = {
    first_cart: checkout.first_cart ?? checkout.cart,
    cart: JSON.stringify({ registryId: null, lines }),
    total_cents: sum(lines, (line) => line.quantity * (line.seenPriceCents ?? 0)),
  };
  await inTransaction(ctx, async (tx) =>
    updateCheckout(await lockRegistryIfAny(tx, null), checkout.id, changes),
  );
}

/** Makes an open checkout agree with its cart: holds what fits, and changes the rest back unless payment has begun. */
export async function followCart(
  ctx: AppContext,
  id: string,
  onGone?: (checkout: CheckoutRow) => Promise<void>,
): Promise<void> {
  const checkout = await findCheckout(ctx.db, 'id', id);
  if (checkout?.state !== 'open' || checkout.completion) return;
  const { registry_id: registryId, store_cart_id: cartId, language } = checkout;
  if (!cartId) return;
  const current = await ctx.store.cartLines(cartId);
  if (!current) return onGone?.(checkout);
  if (!registryId) return followPersonal(ctx, checkout, current);
  const gifts = await giftsIn(ctx, checkout, current);
  const wanted = gifts.map(toCartLine);
  const sizes = (lines: CartLine[]): unknown[] => lines.map((line) => [line.itemId, sizeOf(line)]);
  if (isDeepStrictEqual(sizes(wanted), sizes(cartOf(checkout).lines))) return;

  const registry = await getRegistry(ctx.db, registryId);
  const prices = await fetchPrices(ctx, registry, sentLines(wanted, 'cart'), language, 'recent');
  const visitor = { checkoutId: id };
  await retireLapsedRivals(ctx, registryId, visitor, spareAfter(await quoteGifts(ctx, prices, visitor)));
  const allowed = await withRegistryLock(ctx, registryId, (tx) => holdEdit(tx, id, prices));
  if (allowed.length === 0 || (await syncOrdersOfCart(ctx, checkout))) return;
  for (const gift of gifts) {
    const limit = allowed.find(({ itemId }) => itemId === gift.itemId);
    if (limit) await putBack(ctx, cartId, gift, sizeOf(limit));
  }
  await withRegistryLock(ctx, registryId, (tx) => updateCheckout(tx, id, { was_put_back: 1 }));
}

/** A cart that is gone after an edit, and has no order, was emptied. Without the edit, it may just have been paid. */
export function followEdit(ctx: AppContext, id: string): Promise<void> {
  return followCart(ctx, id, async (checkout) => {
    if (!(await syncOrdersOfCart(ctx, checkout)))
      await inTransaction(ctx, (tx) => endCheckout(tx, checkout, 'givenUp'));
  });
}
