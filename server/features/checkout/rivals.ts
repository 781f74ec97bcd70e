import type { CartLine } from '#shared/contracts/cart';
import { sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { day, timestamp } from '#server/platform/clock';
import type { Context } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { isOpenEnded, takesUnits } from '../registries/items/kinds';
import type { Visitor } from '../registries/items/tally-queries';
import type { QuotedGift } from './cart/registry-lines';
import { cartOf, payableCheckoutsOf } from './queries';
import { retireCart } from './unpaid-carts';

// A cart can be paid at the store whether or not it holds its gifts here. Such a cart is a rival of the next buyer's.

/** A bank transfer holds for a week, and is still watched for a second. */
const recentMs = 7 * day;

/** What would be left of a gift after a purchase. */
export interface Spare {
  itemId: string;
  units: number;
  cents: number;
}

/** A line that does not fit anyway, and a gift that never runs out, have no rivals. */
export function spareAfter(quoted: QuotedGift[]): Spare[] {
  return quoted.flatMap(({ gift, line }): Spare[] => {
    if (!gift || line.problem || isOpenEnded(line)) return [];
    const { available, maxCents } = gift.progress;
    return takesUnits(line)
      ? [{ itemId: line.id, units: available - line.quantity, cents: Infinity }]
      : [{ itemId: line.id, units: Infinity, cents: maxCents - line.totalCents }];
  });
}

interface Claim extends CartLine {
  checkoutId: string;
  /** It had a hold, and its cart can be deleted. */
  hasLapsed: boolean;
}

/** Other carts' lines without a hold, on the gifts of which there is not enough for everyone. */
async function rivalClaims(
  { db, clock }: Context,
  registryId: string,
  visitor: Visitor,
  spares: Spare[],
): Promise<Claim[]> {
  if (spares.length === 0) return [];
  const now = timestamp(clock);
  const claims = (await payableCheckoutsOf(db, registryId, timestamp(clock, -recentMs))).flatMap(
    (checkout) => {
      const { id, state, visitor_id, hold_until, heldItemIds } = checkout;
      if (state !== 'awaitingPayment' && (id === visitor.checkoutId || visitor_id === visitor.id)) return [];
      return cartOf(checkout).lines.flatMap((line): Claim[] => {
        const hadHold = heldItemIds.includes(line.itemId ?? '');
        if (hadHold && hold_until > now) return [];
        return [{ ...line, checkoutId: id, hasLapsed: hadHold && state === 'open' }];
      });
    },
  );
  return spares.flatMap(({ itemId, units, cents }) => {
    const rivals = claims.filter((claim) => claim.itemId === itemId);
    const isEnough =
      sum(rivals, ({ quantity = 1 }) => quantity) <= units &&
      sum(rivals, ({ amountCents = 0 }) => amountCents) <= cents;
    return isEnough ? [] : rivals;
  });
}

/** The gifts of which a buyer must be warned. Lapsed carts are not counted, since checking out deletes them. */
export async function contestedItemIds(
  ctx: Context,
  registryId: string,
  visitor: Visitor,
  spares: Spare[],
): Promise<string[]> {
  const claims = await rivalClaims(ctx, registryId, visitor, spares);
  return [...new Set(claims.flatMap(({ itemId, hasLapsed }) => (hasLapsed ? [] : (itemId ?? []))))];
}

/** Before a gift goes to this buyer, nobody whose hold on it has lapsed may be able to pay for it. */
export async function retireLapsedRivals(
  ctx: AppContext,
  registryId: string,
  visitor: Visitor,
  spares: Spare[],
): Promise<void> {
  const lapsed = (await rivalClaims(ctx, registryId, visitor, spares)).filter((claim) => claim.hasLapsed);
  for (const id of new Set(lapsed.map(({ checkoutId }) => checkoutId))) await retireCart(ctx, id);
}

/** For the transaction that sells, since a hold can lapse after `retireLapsedRivals` has looked. It answers as `contestedItemIds` does. */
export async function requireNoLapsedRival(
  ctx: Context,
  registryId: string,
  visitor: Visitor,
  spares: Spare[],
): Promise<string[]> {
  const claims = await rivalClaims(ctx, registryId, visitor, spares);
  const lapsed = claims.find((claim) => claim.hasLapsed);
  if (lapsed)
    throw new ProblemError('not_enough_left', { itemId: lapsed.itemId ?? undefined, shortage: 'held' });
  return [...new Set(claims.flatMap(({ itemId }) => itemId ?? []))];
}
