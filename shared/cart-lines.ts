import type { CartLine } from './contracts/cart';

export function isSameLine(one: CartLine, other: CartLine): boolean {
  const identity = (line: CartLine): string =>
    line.itemId ?? JSON.stringify([line.productId, line.variantId ?? null, line.options ?? []]);
  return identity(one) === identity(other);
}

export function twinIn<Line extends CartLine>(lines: Line[], line: CartLine): Line | undefined {
  return lines.find((each) => isSameLine(each, line));
}

/** A product is counted in units, and money in cents. */
export const sizeOf = (line?: CartLine): number => (line ? (line.amountCents ?? line.quantity ?? 1) : 0);
