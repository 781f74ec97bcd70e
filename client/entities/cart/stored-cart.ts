import type { Cart } from '#shared/contracts/cart';
import { createStoredValue, isRecord } from '#client/lib/storage';
import { useStore } from '#client/lib/store';
import { isCartLine, type StoredLine, toCartLine } from './lines';

export interface StoredCart extends Cart {
  lines: StoredLine[];
  giverName: string;
  wishes: string;
  /** Sent with a checkout or a put-back, so that the server can say what became of the cart if the reply is lost. */
  key: string | null;
  /** The key that was last sent with a checkout. */
  sentKey: string | null;
  /** Tells a page that there are checkouts to ask for, and names the last one where cookies are refused. */
  checkoutId: string | null;
}

function textOf(found: unknown): string {
  return typeof found === 'string' ? found : '';
}

function revive(found: Record<string, unknown>): StoredCart {
  return {
    registryId: textOf(found.registryId) || null,
    lines: Array.isArray(found.lines) ? found.lines.filter(isCartLine).map(toCartLine) : [],
    giverName: textOf(found.giverName),
    wishes: textOf(found.wishes),
    checkoutId: textOf(found.checkoutId) || null,
    key: textOf(found.key) || null,
    sentKey: textOf(found.sentKey) || null,
  };
}

const emptyCart = revive({});

export const storedCart = createStoredValue('doro.cart', (found) => (isRecord(found) ? revive(found) : null));

export function currentCart(): StoredCart {
  return storedCart.get() ?? emptyCart;
}

export function useCart(): StoredCart {
  return useStore(storedCart) ?? emptyCart;
}

export function updateCart(changes: Partial<StoredCart>): void {
  storedCart.set({ ...currentCart(), ...changes });
}
