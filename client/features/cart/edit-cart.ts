import type { CartLine } from '#shared/contracts/cart';
import { isSameLine } from '#client/entities/cart/lines';
import { currentCart, updateCart } from '#client/entities/cart/stored-cart';
import { abandonAttempt } from './start-checkout';

export function changeLine(line: CartLine, changes: Pick<CartLine, 'quantity' | 'amountCents'>): void {
  const lines = currentCart().lines.map((kept) => (isSameLine(kept, line) ? { ...kept, ...changes } : kept));
  updateCart({ lines });
}

export function removeLine(line: CartLine): void {
  updateCart({ lines: currentCart().lines.filter((kept) => !isSameLine(kept, line)) });
  void abandonAttempt();
}

export function emptyCart(): void {
  updateCart({ registryId: null, lines: [] });
  void abandonAttempt();
}
