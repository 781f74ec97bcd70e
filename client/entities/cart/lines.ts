import type { CartLine, PricedLine } from '#shared/contracts/cart';
import { limits, type Range } from '#shared/limits';
import { isRecord } from '#client/lib/storage';

export type StoredLine = CartLine & Pick<PricedLine, 'cutFrom'>;

/** Only what names a line, and the price at which it was chosen. What it costs is the server's to say, each time. */
export function toCartLine(
  line: StoredLine & Partial<Pick<PricedLine, 'priceCents' | 'previousPriceCents'>>,
): StoredLine {
  const { itemId, productId, variantId, options, quantity, amountCents, cutFrom } = line;
  const seen = line.seenPriceCents ?? line.previousPriceCents ?? line.priceCents;
  const seenPriceCents = seen && !amountCents ? seen : undefined;
  return itemId
    ? { itemId, quantity, amountCents, seenPriceCents, cutFrom }
    : { productId, variantId, options, quantity, seenPriceCents, cutFrom };
}

/** A money gift counts once, however many contributions went into it. */
export function countGifts(lines: CartLine[]): number {
  return lines.reduce((count, line) => count + (line.amountCents ? 1 : (line.quantity ?? 1)), 0);
}

function isAbsentOrWithin(value: unknown, { min, max }: Range): boolean {
  return value === undefined || (Number.isInteger(value) && Number(value) >= min && Number(value) <= max);
}

export function isCartLine(found: unknown): found is CartLine {
  return (
    isRecord(found) &&
    (found.itemId ? typeof found.itemId === 'string' : Number.isInteger(found.productId)) &&
    isAbsentOrWithin(found.quantity, limits.quantity) &&
    isAbsentOrWithin(found.amountCents, limits.amountCents) &&
    isAbsentOrWithin(found.seenPriceCents, { min: 0, max: Infinity })
  );
}
