import type { Cart, CartLine, PricedCart } from '#shared/contracts/cart';
import { type Input, request } from '#client/lib/api/request';
import { revalidate, setCached } from '#client/lib/api/use-api';
import { track } from '#client/entities/tracking/events';
import { toCartLine } from './lines';
import { currentCart, type StoredCart, updateCart } from './stored-cart';

export function pricingInput(
  { registryId, lines, key, checkoutId }: StoredCart,
  add?: Cart,
): Input<'POST /cart'> {
  const cart = lines.length > 0 ? { registryId, lines } : null;
  return { body: { cart, add, cartKey: key, replaces: checkoutId ?? undefined } };
}

export function wouldReplaceCart(registryId: string | null): boolean {
  const cart = currentCart();
  return cart.lines.length > 0 && cart.registryId !== registryId;
}

/** Stores the cart as the server has merged it. */
export async function keep(priced: PricedCart): Promise<PricedCart> {
  const { registryId, wishes } = currentCart();
  updateCart({
    registryId: priced.registryId,
    lines: priced.lines.map(toCartLine),
    key: priced.cartKey,
    // Wishes written for one couple, or sent with an order, must not reach another.
    wishes: priced.registryId === registryId && priced.lines.length > 0 ? wishes : '',
  });
  await setCached('POST /cart', pricingInput(currentCart()), priced);
  return priced;
}

export async function priceAndKeep(add?: Cart): Promise<PricedCart> {
  return keep(await request('POST /cart', pricingInput(currentCart(), add)));
}

export async function addToCart(registryId: string | null, line: CartLine): Promise<PricedCart> {
  const cart = await priceAndKeep({ registryId, lines: [line] });
  void revalidate('GET /checkouts');
  const productId = line.productId ?? cart.lines.find(({ itemId }) => itemId === line.itemId)?.productId;
  track('add_to_cart', { product_id: productId, for_registry: registryId !== null });
  return cart;
}
