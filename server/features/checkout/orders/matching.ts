import type { StoreProducts } from '#server/platform/config';
import type { OrderLine } from '#server/store/store';
import { optionsOf } from '../../registries/items/options';
import type { ItemRow } from '../../registries/items/queries';
import type { CheckoutLineRow } from '../queries';

interface Candidates {
  /** Archived ones too: a gift taken off the list may still be paid for. */
  items: ItemRow[];
  checkoutLines: CheckoutLineRow[];
}

const valueOf = (line: OrderLine, optionId: number): string =>
  line.options.find((option) => option.optionId === optionId)?.value.trim() ?? '';

function isVariant(item: ItemRow, productId: number, variantId: number | null): boolean {
  return item.product_id === productId && (item.variant_id === null || item.variant_id === variantId);
}

function hasModifiersOf(item: ItemRow, line: OrderLine): boolean {
  return optionsOf(item).chosen.every(
    ({ optionId, valueId, text, isModifier }) =>
      !isModifier || valueOf(line, optionId) === String(valueId ?? text),
  );
}

/** The gift that a line of an order pays for. Guests can edit the cart at the store, so it need not be one that we sent. */
export function matchLine(
  { placeholder, giftCardIds }: StoreProducts,
  line: OrderLine,
  { items, checkoutLines }: Candidates,
): ItemRow | undefined {
  const sentAs = (item: ItemRow): CheckoutLineRow | undefined =>
    checkoutLines.find(({ item_id }) => item_id === item.id);
  const likeliest = (matches: ItemRow[], fit: (item: ItemRow) => number): ItemRow | undefined => {
    const score = (item: ItemRow): number =>
      fit(item) * 4 + (sentAs(item) ? 2 : 0) + (item.archived_at ? 0 : 1);
    return matches.toSorted((a, b) => score(b) - score(a))[0];
  };

  if (giftCardIds.includes(line.productId)) return items.find((item) => item.kind === 'giftCard');
  if (line.productId !== placeholder.productId) {
    return likeliest(
      items.filter((item) => item.kind === 'product' && isVariant(item, line.productId, line.variantId)),
      (item) => (hasModifiersOf(item, line) ? 1 + optionsOf(item).chosen.length : 0),
    );
  }
  const product = valueOf(line, placeholder.productOptionId);
  const variant = valueOf(line, placeholder.variantOptionId);
  return likeliest(
    items.filter(
      (item) =>
        (item.kind === 'group' || item.kind === 'virtual') &&
        isVariant(item, Number(product), parseInt(variant, 10)),
    ),
    (item) => (sentAs(item)?.reference === `${product}/${variant}` ? 1 : 0),
  );
}
