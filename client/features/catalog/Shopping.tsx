import { type ReactNode, useState } from 'react';
import AddedDialog, { type Added } from '#client/entities/cart/AddedDialog';
import { addToCart } from '#client/entities/cart/cart';
import { confirmCartReplacement } from '#client/entities/cart/confirm-cart-replacement';
import type { Destination } from './destination';
import { useOpenedProduct } from './use-opened-product';

/** Personal shopping: what is taken goes into the shopper's own cart. */
export function Shopping({ children }: { children: (destination: Destination) => ReactNode }): ReactNode {
  const [added, setAdded] = useState<Added | null>(null);
  const isChoosing = useOpenedProduct().productId !== null;

  const take: Destination['take'] = async ({ id: productId }, { variantId, options, quantity }) => {
    if (!(await confirmCartReplacement(null))) return false;
    const cart = await addToCart(null, { productId, variantId, options, quantity });
    const line = [...cart.lines]
      .reverse()
      .find((priced) => priced.productId === productId && (!variantId || priced.variantId === variantId));
    setAdded({ cart, line });
    return true;
  };

  return (
    <>
      {children({ registry: null, items: [], take })}
      {added && !isChoosing && <AddedDialog {...added} onClose={() => setAdded(null)} />}
    </>
  );
}
