import type { AppContext } from '#server/app-context';
import type { Visitor } from '../registries/items/tally-queries';
import { callsForAnOrder } from './orders/sync';
import { type CheckoutRow, unpaidCheckoutsOf } from './queries';
import { callsToWithdraw } from './unpaid-carts';
import type { Errand } from './waiting-line';

// What each of a visitor's requests costs at the store, and how urgent it is.

/** The cart, its address and its mark. */
const callsForACart = 3;

const purposeOf = (registryId: string | null): 'list' | 'personal' => (registryId ? 'list' : 'personal');

/** A new checkout also withdraws the visitor's earlier ones. */
export function opening(
  { db }: AppContext,
  { address, visitor }: { address: string; visitor: Visitor },
  registryId: string | null,
  key: string | undefined,
): Errand<{ id: string }> {
  return {
    address,
    name: key ?? visitor.id ?? '',
    purpose: purposeOf(registryId),
    calls: async () => callsForACart + callsToWithdraw * (await unpaidCheckoutsOf(db, visitor)).length,
    checkoutId: ({ id }) => id,
  };
}

/** An owner's own order may also withdraw an earlier one, and look for and apply a coupon. */
export function completing(address: string, registryId: string): Errand<{ id: string }> {
  return {
    address,
    name: registryId,
    purpose: 'list',
    calls: () => 3 * callsForACart,
    checkoutId: ({ id }) => id,
  };
}

/** An exchange reads the gift's order first. */
export function exchanging(address: string, giftId: string): Errand<unknown> {
  return { address, name: giftId, purpose: 'list', calls: () => callsForAnOrder };
}

/** Runs work on a checkout in its turn. */
export function inTurnFor<T>(
  { line }: AppContext,
  address: string,
  { id, registry_id, state }: CheckoutRow,
  errand: 'resume' | 'refresh' | 'withdraw',
  work: () => Promise<T>,
): Promise<T> {
  const mayCall = state === 'open' || (state === 'expired' && errand === 'withdraw');
  if (!mayCall) return work();
  const purpose = errand === 'refresh' ? errand : purposeOf(registry_id);
  const calls = errand === 'withdraw' ? callsToWithdraw : 2;
  return line.inTurn({ address, name: id, purpose, calls: () => calls, checkoutId: () => id }, work);
}
