import type { Cart, CartLine } from '#shared/contracts/cart';
import { createStoredValue, isRecord } from '#client/lib/storage';
import { useStore } from '#client/lib/store';
import { isCartLine, toCartLine } from './lines';

export interface StoredCart extends Cart {
  giverName: string;
  wishes: string;
  /** The last checkout handed to the store, until the guest has seen how it ended. */
  checkoutId: string | null;
  /** That checkout's gifts are in `lines` again. Its id is kept in case a late payment arrives. */
  isPutBack: boolean;
  /** This browser knows that the order was placed, so whatever is in `lines` is a further gift. */
  isPlaced: boolean;
  /** That checkout's lines, with the prices that the guest agreed to. */
  sentLines: CartLine[];
  /** The JSON of a checkout that was asked for and not answered. Repeating it with its key cannot make a second one. */
  attempt: string;
  attemptKey: string;
}

function textOf(found: unknown): string {
  return typeof found === 'string' ? found : '';
}

function linesOf(found: unknown): CartLine[] {
  return Array.isArray(found) ? found.filter(isCartLine).map(toCartLine) : [];
}

function revive(found: Record<string, unknown>): StoredCart {
  return {
    registryId: textOf(found.registryId) || null,
    lines: linesOf(found.lines),
    giverName: textOf(found.giverName),
    wishes: textOf(found.wishes),
    checkoutId: textOf(found.checkoutId) || null,
    isPutBack: found.isPutBack === true,
    isPlaced: found.isPlaced === true,
    sentLines: linesOf(found.sentLines),
    attempt: textOf(found.attempt),
    attemptKey: textOf(found.attemptKey),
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
