import { isSameLine } from '#shared/cart-lines';
import type { CartLine } from '#shared/contracts/cart';
import { request } from '#client/lib/api/request';
import { currentCart, updateCart } from '#client/entities/cart/stored-cart';

export function changeLine(line: CartLine, changes: Pick<CartLine, 'quantity' | 'amountCents'>): void {
  const lines = currentCart().lines.map((kept) =>
    isSameLine(kept, line) ? { ...kept, ...changes, cutFrom: undefined } : kept,
  );
  updateCart({ lines });
}

/** A checkout of this cart may still be on its way, and would hold what the guest no longer wants. */
function keepOnly(lines: CartLine[]): void {
  const { key, sentKey } = currentCart();
  // The key of a put-back stays, so that a late payment of that order still finds this cart.
  if (!key || key !== sentKey) return updateCart({ lines });
  updateCart({ lines, key: null });
  // If this fails, that checkout shows as an unfinished order.
  request('DELETE /checkouts/current', { headers: { 'idempotency-key': key } }).catch(() => undefined);
}

export function removeLine(line: CartLine): void {
  keepOnly(currentCart().lines.filter((kept) => !isSameLine(kept, line)));
}

export function emptyCart(): void {
  keepOnly([]);
  updateCart({ registryId: null });
}
