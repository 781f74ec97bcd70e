import type { CartLine, PricedLine } from '#shared/contracts/cart';
import { invalidField, ProblemError } from '#server/platform/problem';

/** A line as the caller sent it, with its place in the request. */
export interface SentLine extends CartLine {
  field: string;
}

export interface QuotedLine {
  line: PricedLine;
  field: string;
  stale: boolean;
}

export function sentLines(lines: CartLine[], part: 'cart' | 'add'): SentLine[] {
  return lines.map((line, index) => ({ ...line, field: `${part}.lines.${index}` }));
}

/** A line whose gift no longer exists, kept in the cart so that the guest sees it go. */
export function missingLine(
  id: string,
  known: Partial<PricedLine> & Pick<PricedLine, 'problem'>,
): PricedLine {
  return {
    id,
    itemId: null,
    productId: null,
    variantId: null,
    kind: 'product',
    takes: 'units',
    isOpenEnded: false,
    isGroupGifting: false,
    sku: '',
    name: '',
    type: 'Physical',
    url: '',
    primaryImage: null,
    selectedOptions: [],
    quantity: 1,
    priceCents: 0,
    totalCents: 0,
    ...known,
  };
}

/** Nothing is trimmed to fit: the refusal says what is left. */
export function requireBuyable({ line, field, stale }: QuotedLine): void {
  const { problem, remaining, remainingCents, minCents, shortage } = line;
  if (problem === null) return;
  if (problem === 'product_unavailable' && stale) throw new ProblemError('store_unavailable');
  if (problem === 'amount_too_small') throw invalidField(`${field}.amountCents`, 'too_small', minCents);
  if (problem === 'amount_too_big') throw invalidField(`${field}.amountCents`, 'too_big', remainingCents);
  throw new ProblemError(problem, {
    itemId: line.itemId ?? undefined,
    productId: line.productId ?? undefined,
    ...(problem === 'not_enough_left' && { remaining, remainingCents, shortage }),
  });
}
