import type { Cart, CartLine, PricedCart } from '#shared/contracts/cart';
import { type Input, request } from '#client/lib/api/request';
import { setCached } from '#client/lib/api/use-api';
import { track } from '#client/entities/tracking/events';
import { toCartLine } from './lines';
import { currentCart, type StoredCart, updateCart } from './stored-cart';

export function pricingInput({ registryId, lines, checkoutId }: StoredCart): Input<'POST /cart'> {
  return { body: { cart: { registryId, lines }, replaces: checkoutId ?? undefined } };
}

export function wouldReplaceCart(registryId: string | null): boolean {
  const cart = currentCart();
  return cart.lines.length > 0 && cart.registryId !== registryId;
}

export function linesKeptFor(registryId: string | null): CartLine[] {
  return wouldReplaceCart(registryId) ? [] : currentCart().lines;
}

export async function priceAndKeep(cart: Cart, add?: Cart): Promise<PricedCart> {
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
  // Above a new gift, the thanks for the last one would read as if this were paid too.
  if (currentCart().isPlaced) updateCart({ checkoutId: null, isPlaced: false });
  const productId = line.productId ?? cart.lines.find(({ itemId }) => itemId === line.itemId)?.productId;
  track('add_to_cart', { product_id: productId, for_registry: registryId !== null });
  return cart;
}
