import { useState } from 'react';
import type { CartLine } from '#shared/contracts/cart';
import type { Item } from '#shared/contracts/items';
import type { Added } from '#client/entities/cart/AddedDialog';
import { addToCart } from '#client/entities/cart/cart';
import { confirmCartReplacement } from '#client/entities/cart/confirm-cart-replacement';
import { useCart } from '#client/entities/cart/stored-cart';
import { revalidateItems } from '#client/entities/registry/api';

export type Portion = Pick<CartLine, 'quantity' | 'amountCents'>;

export interface Giving {
  /** False when the guest chose to keep another registry's cart. */
  give: (item: Item, portion: Portion) => Promise<boolean>;
  lineOf: (item: Item) => CartLine | undefined;
  added: Added | null;
  dismissAdded: () => void;
}

export function useGiving(registryId: string): Giving {
  const { lines } = useCart();
  const [added, setAdded] = useState<Added | null>(null);
  return {
    added,
    dismissAdded: () => setAdded(null),
    lineOf: (item) => lines.find((line) => line.itemId === item.id),
    give: async (item, portion) => {
      if (!(await confirmCartReplacement(registryId))) return false;
      try {
        const cart = await addToCart(registryId, {
          itemId: item.id,
          seenPriceCents: item.priceCents,
          ...portion,
        });
        setAdded({ cart, line: cart.lines.find(({ itemId }) => itemId === item.id) });
        return true;
      } catch (error) {
        // Usually another guest was quicker, and the page should show it.
        void revalidateItems();
        throw error;
      }
    },
  };
}
