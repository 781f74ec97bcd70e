import type { PricedCart } from '#shared/contracts/cart';
import { type ApiResponse, useApi } from '#client/lib/api/use-api';
import { pricingInput } from '#client/entities/cart/cart';
import { isSameLine, toCartLine } from '#client/entities/cart/lines';
import { currentCart, updateCart, useCart } from '#client/entities/cart/stored-cart';

/** The server may name a product's line more fully than it was stored, and edits go by its name. */
function adoptServerLines(priced: PricedCart): void {
  const { lines } = currentCart();
  const isRenamed = priced.lines.some(
    (line) => !line.itemId && !lines.some((stored) => isSameLine(stored, line)),
  );
  if (isRenamed && priced.lines.length <= lines.length) updateCart({ lines: priced.lines.map(toCartLine) });
}

/** While a change is being priced, `data` is the cart before it. */
export function usePricedCart(): ApiResponse<'POST /cart'> {
  const cart = useCart();
  return useApi('POST /cart', cart.lines.length > 0 ? pricingInput(cart) : null, {
    keepPreviousData: true,
    onSuccess: adoptServerLines,
  });
}
