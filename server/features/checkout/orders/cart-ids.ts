import type { Db } from '#server/platform/db/schema';
import type { OrderChange } from '#server/store/store';
import type { CheckoutRow } from '../queries';
import { checkoutsOfCarts } from './queries';

/** Stands for the cart of an order that an operator attached, since one taken by phone has none of ours. */
export const attachedCartId = (orderId: number): string => `attached:${orderId}`;

/** Stands for the cart of a sale at the till, whose order carries this reference. */
export const tillCartId = (reference: string): string => `till:${reference}`;

export async function checkoutOf(
  db: Db,
  { id, cartId, reference }: Pick<OrderChange, 'id' | 'cartId'> & { reference?: string | null },
): Promise<CheckoutRow | undefined> {
  const cartIds = [attachedCartId(id), reference && tillCartId(reference), cartId].flatMap(
    (each) => each || [],
  );
  const checkouts = await checkoutsOfCarts(db, cartIds);
  return cartIds.flatMap((each) => checkouts.filter(({ store_cart_id }) => store_cart_id === each))[0];
}
