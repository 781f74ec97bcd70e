import type { CartRecipient, ChosenProduct, LineIdentity, StoreCartLine } from '../store';
import type { StoreProducts } from './settings';

// BigCommerce has no contributions. One is sold as a placeholder product at an overridden price, and two text
// options on that line name the real product and variant.

export interface LineItem extends ChosenProduct {
  quantity: number;
  override?: { priceCents: number; name: string };
  shipTo?: CartRecipient;
  isBulky?: boolean;
}

export function encodeLine({ placeholder }: StoreProducts, line: StoreCartLine): LineItem {
  if (line.kind === 'product') return line;
  const exactAmount = { quantity: 1, override: { priceCents: line.amountCents, name: line.name } };
  if (line.kind === 'giftCard') return { ...line, ...exactAmount };
  // Equal values would let the store merge two lines, and lose one's amount.
  const variant = `${line.variantId ?? 0}${line.ordinal > 1 ? ` (${line.ordinal})` : ''}`;
  return {
    ...exactAmount,
    productId: placeholder.productId,
    variantId: null,
    options: [
      { optionId: placeholder.productOptionId, value: String(line.productId) },
      { optionId: placeholder.variantOptionId, value: variant },
    ],
  };
}

export function decodeLine<Line extends Omit<LineIdentity, 'kind' | 'ordinal'>>(
  { placeholder, giftCardIds }: StoreProducts,
  line: Line,
): Line & LineIdentity {
  if (giftCardIds.includes(line.productId)) return { ...line, kind: 'giftCard', ordinal: 1 };
  if (line.productId !== placeholder.productId) return { ...line, kind: 'product', ordinal: 1 };
  const valueOf = (id: number): string =>
    line.options.find(({ optionId }) => optionId === id)?.value.trim() ?? '';
  const variant = valueOf(placeholder.variantOptionId);
  return {
    ...line,
    kind: 'contribution',
    // A shopper on the store's own page can type anything into the options, and 0 matches no gift.
    productId: Number(valueOf(placeholder.productOptionId)) || 0,
    variantId: parseInt(variant, 10) || null,
    ordinal: Number(/\((\d+)\)$/.exec(variant)?.[1] ?? 1),
    options: [],
  };
}
