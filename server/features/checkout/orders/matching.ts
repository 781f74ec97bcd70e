import type { ItemKind } from '#shared/vocabulary';
import type { OrderLine } from '#server/store/store';
import { optionsOf } from '../../registries/items/options';
import type { ItemRow } from '../../registries/items/queries';
import { contributionOrdinals } from '../store-lines';

interface Candidates {
  /** Archived ones too: a gift taken off the list may still be paid for. */
  items: ItemRow[];
  /** The gifts of the cart that we sent to the store, in its order. */
  sent: ItemRow[];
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
export function matchLine(line: OrderLine, { items, sent }: Candidates): ItemRow | undefined {
  const likeliest = (kinds: ItemKind[], fit: (item: ItemRow) => number): ItemRow | undefined => {
    const score = (item: ItemRow): number =>
      fit(item) * 4 + (sent.includes(item) ? 2 : 0) + (item.archived_at ? 0 : 1);
    return items
      .filter((item) => kinds.includes(item.kind) && isVariant(item, line.productId, line.variantId))
      .sort((a, b) => score(b) - score(a))[0];
  };

  if (line.kind === 'giftCard') return items.find((item) => item.kind === 'giftCard');
  if (line.kind === 'product')
    return likeliest(['product'], (item) =>
      hasModifiersOf(item, line) ? 1 + optionsOf(item).chosen.length : 0,
    );
  const ordinals = contributionOrdinals(sent);
  return likeliest(['group', 'virtual'], (item) => (ordinals.get(item.id) === line.ordinal ? 1 : 0));
}
