import { sizeOf, twinIn } from '#shared/cart-lines';
import type { Cart, CartLine, PricedLine } from '#shared/contracts/cart';
import type { Db } from '#server/platform/db/schema';
import { digest } from '#server/platform/ids';
import type { Visitor } from '../../registries/items/tally-queries';
import { cartOf, checkoutsByCartKey } from '../queries';
import { isPlaced } from '../unpaid-carts';
import type { QuotedLine, SentLine } from './quote';

// The browser keeps the cart and can miss a reply, so the cart's key tells what has happened to it since.

interface CaughtUp {
  cart: Cart | null;
  cartKey: string | null;
  returned: CartLine[];
}

const resized = <Line extends CartLine>(line: Line, size: number): Line =>
  line.amountCents ? { ...line, quantity: 1, amountCents: size } : { ...line, quantity: size };

function without(cart: Cart, taken: Cart): Cart {
  const lines = cart.lines.flatMap((line) => {
    const size = sizeOf(line) - sizeOf(twinIn(taken.lines, line));
    if (size === sizeOf(line)) return [line];
    return size > 0 ? [resized(line, size)] : [];
  });
  return { ...cart, lines };
}

/** Takes out what has gone to checkout, and adds what was put back. The same cart and key always give the same. */
export async function catchUp(
  db: Db,
  visitor: Visitor,
  sent: Cart | null,
  key: string | null,
): Promise<CaughtUp> {
  const result: CaughtUp = { cart: sent, cartKey: key, returned: [] };
  if (!key) return result;
  const checkouts = await checkoutsByCartKey(db, visitor, key);
  for (const checkout of checkouts) {
    const wasMadeOfIt = checkout.idempotency_hash === digest(key) && checkout.state !== 'creating';
    const wasPaidLate = checkout.returned_to === key && isPlaced(checkout);
    if (!wasMadeOfIt && !wasPaidLate) continue;
    const taken = cartOf({ cart: (wasMadeOfIt && checkout.first_cart) || checkout.cart });
    result.cart &&= without(result.cart, taken);
    result.cartKey = null;
  }
  for (const checkout of checkouts) {
    if (checkout.returned_to !== digest(key) || isPlaced(checkout)) continue;
    const { registryId, lines } = cartOf(checkout);
    const kept = result.cart?.registryId === registryId ? result.cart.lines : [];
    result.cart = { registryId, lines: [...lines, ...kept] };
    result.returned.push(...lines);
    // By this key a late payment of that checkout still finds the cart.
    result.cartKey = checkout.returned_to;
  }
  return result;
}

function roomFor({ problem, remaining, remainingCents }: PricedLine): number {
  const hasTooMuch = problem === 'not_enough_left' || problem === 'amount_too_big';
  return hasTooMuch ? (remainingCents ?? remaining ?? 0) : 0;
}

/** Gifts that were put back are cut to what is left, so that the cart can be paid as it is. */
export async function quoteWithinRoom(
  quote: (lines: SentLine[]) => Promise<QuotedLine[]>,
  lines: SentLine[],
  returned: CartLine[],
): Promise<QuotedLine[]> {
  const quoted = await quote(lines);
  const cut = quoted.flatMap(({ line, field }) =>
    roomFor(line) > 0 && field.startsWith('cart.') && twinIn(returned, line) ? line : [],
  );
  if (cut.length === 0) return quoted;
  const fitted = lines.flatMap((line) => {
    const tooMuch = twinIn(cut, line);
    if (!tooMuch) return line;
    return twinIn(lines, line) === line ? resized(line, roomFor(tooMuch)) : [];
  });
  return (await quote(fitted)).map((each) => ({
    ...each,
    line: { ...each.line, cutFrom: sizeOf(twinIn(cut, each.line)) || undefined },
  }));
}
