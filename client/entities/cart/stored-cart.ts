import type { Cart } from '#shared/contracts/checkout';
import { createStoredValue, isRecord } from '#client/lib/storage';
import { useStore } from '#client/lib/store';
import { isCartLine, toCartLine } from './lines';

export interface StoredCart extends Cart {
  giverName: string;
  wishes: string;
  /** The last checkout handed to the store, until the guest has seen how it ended. */
  checkoutId: string | null;
  /** That checkout's gifts are in `lines` again, and its id only serves to replace its hold. */
  isPutBack: boolean;
}

const emptyCart: StoredCart = {
  registryId: null,
  lines: [],
  giverName: '',
  wishes: '',
  checkoutId: null,
  isPutBack: false,
};

function textOf(found: unknown): string {
  return typeof found === 'string' ? found : '';
}

export const storedCart = createStoredValue<StoredCart | null>('doro.cart', (found) =>
  isRecord(found)
    ? {
        registryId: textOf(found.registryId) || null,
        lines: Array.isArray(found.lines) ? found.lines.filter(isCartLine).map(toCartLine) : [],
        giverName: textOf(found.giverName),
        wishes: textOf(found.wishes),
        checkoutId: textOf(found.checkoutId) || null,
        isPutBack: found.isPutBack === true,
      }
    : null,
);

export function currentCart(): StoredCart {
  return storedCart.get() ?? emptyCart;
}

export function useCart(): StoredCart {
  return useStore(storedCart) ?? emptyCart;
}

export function updateCart(changes: Partial<StoredCart>): void {
  storedCart.set({ ...currentCart(), ...changes });
}
