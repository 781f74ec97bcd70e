import { twinIn } from '#shared/cart-lines';
import type { PricedCart } from '#shared/contracts/cart';
import { type ApiResponse, useApi } from '#client/lib/api/use-api';
import { keep, pricingInput } from '#client/entities/cart/cart';
import { currentCart, useCart } from '#client/entities/cart/stored-cart';

/** The server may have merged a checkout in or out, or name a product's line more fully, and edits go by its name. */
function adoptServerLines(priced: PricedCart): void {
  const { lines, key } = currentCart();
  const isRenamed = priced.lines.some((line) => !line.itemId && !twinIn(lines, line));
  if (priced.cartKey !== key || (isRenamed && priced.lines.length <= lines.length)) void keep(priced);
}

/** While a change is being priced, `data` is the cart before it. */
export function usePricedCart(): ApiResponse<'POST /cart'> {
  const cart = useCart();
  return useApi('POST /cart', cart.lines.length > 0 || cart.key ? pricingInput(cart) : null, {
    keepPreviousData: true,
    onSuccess: adoptServerLines,
  });
}
