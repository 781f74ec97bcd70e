import type { Cart, CartLine, PricedCart } from '#shared/contracts/checkout';
import { type Input, request } from '#client/lib/api/request';
import { type ApiResponse, setCached, useApi } from '#client/lib/api/use-api';
import { track } from '#client/entities/tracking/events';
import { isSameLine, toCartLine } from './lines';
import { currentCart, type StoredCart, updateCart, useCart } from './stored-cart';

function pricingInput({ registryId, lines, checkoutId }: StoredCart): Input<'POST /cart'> {
  return { body: { cart: { registryId, lines }, replaces: checkoutId ?? undefined } };
}

/** The server may name a product's line more fully than it was stored, and edits go by its name. */
function adoptServerLines(priced: PricedCart): void {
  const { lines } = currentCart();
  const isRenamed = priced.lines.some((line) => !lines.some((stored) => isSameLine(stored, line)));
  if (isRenamed) updateCart({ lines: priced.lines.map(toCartLine) });
}

/** While a change is being priced, `data` is the cart before it. */
export function usePricedCart(): ApiResponse<'POST /cart'> {
  const cart = useCart();
  return useApi('POST /cart', cart.lines.length > 0 ? pricingInput(cart) : null, {
    keepPreviousData: true,
    onSuccess: adoptServerLines,
  });
}

export function wouldReplaceCart(registryId: string | null): boolean {
  const cart = currentCart();
  return cart.lines.length > 0 && cart.registryId !== registryId;
}

function linesKeptFor(registryId: string | null): CartLine[] {
  return wouldReplaceCart(registryId) ? [] : currentCart().lines;
}

async function priceAndKeep(cart: Cart, add?: Cart): Promise<PricedCart> {
  const { checkoutId, registryId, wishes } = currentCart();
  const priced = await request('POST /cart', { body: { cart, add, replaces: checkoutId ?? undefined } });
  updateCart({
    registryId: priced.registryId,
    lines: priced.lines.map(toCartLine),
    // Wishes written for one couple must not reach another.
    wishes: priced.registryId === registryId ? wishes : '',
  });
  await setCached('POST /cart', pricingInput(currentCart()), priced);
  return priced;
}

export async function addToCart(registryId: string | null, line: CartLine): Promise<PricedCart> {
  const cart = await priceAndKeep(
    { registryId, lines: linesKeptFor(registryId) },
    { registryId, lines: [line] },
  );
  const productId = line.productId ?? cart.lines.find(({ itemId }) => itemId === line.itemId)?.productId;
  track('add_to_cart', { product_id: productId, for_registry: registryId !== null });
  return cart;
}

/**
 * A gift that can no longer be bought comes back too, with its problem, instead of failing the rest.
 * One that the guest has chosen again keeps its newer amount.
 */
export async function putBackInCart({ registryId, lines }: Cart): Promise<void> {
  const kept = linesKeptFor(registryId);
  const missing = lines.filter((line) => !kept.some((newer) => isSameLine(line, newer)));
  await priceAndKeep({ registryId, lines: [...missing, ...kept] });
  updateCart({ isPutBack: true });
}

export function changeLine(line: CartLine, changes: Pick<CartLine, 'quantity' | 'amountCents'>): void {
  const lines = currentCart().lines.map((kept) => (isSameLine(kept, line) ? { ...kept, ...changes } : kept));
  updateCart({ lines });
}

export function removeLine(line: CartLine): void {
  updateCart({ lines: currentCart().lines.filter((kept) => !isSameLine(kept, line)) });
}
