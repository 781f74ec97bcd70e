import type { CartLine, PricedLine } from '#shared/contracts/checkout';
import { limits, type Range } from '#shared/limits';
import { isRecord } from '#client/lib/storage';

/** Only what names a line: prices are the server's to say, each time. */
export function toCartLine(line: CartLine | PricedLine): CartLine {
  const { itemId, productId, variantId, options, quantity, amountCents } = line;
  return itemId ? { itemId, quantity, amountCents } : { productId, variantId, options, quantity };
}

export function isSameLine(one: CartLine, other: CartLine): boolean {
  const identity = (line: CartLine): string =>
    line.itemId ?? JSON.stringify([line.productId, line.variantId ?? null, line.options ?? []]);
  return identity(one) === identity(other);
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
    isAbsentOrWithin(found.amountCents, limits.amountCents)
  );
}
