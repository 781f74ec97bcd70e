import type { Item, NewItem } from '#shared/contracts/items';
import { tidyLine } from '#shared/rules/text';

/** A collected group gift is over, and adding its product starts a new one. */
export function listingsOf(items: Item[], productId: NewItem['productId']): Item[] {
  return items.filter((item) => item.productId === productId && !item.collected);
}

/** The gift on the list that is this product with these options. */
export function listedAs(items: Item[], { productId, options = [] }: NewItem): Item | undefined {
  return listingsOf(items, productId).find(
    ({ selectedOptions }) =>
      selectedOptions.length === options.length &&
      options.every(({ optionId, valueId, text = '' }) =>
        selectedOptions.some(
          (selected) =>
            selected.optionId === optionId &&
            (valueId ? selected.valueId === valueId : selected.label === tidyLine(text)),
        ),
      ),
  );
}

/** By option id, as a store's form would send them. */
export function optionsOfListed({ selectedOptions }: Item): Record<string, string> {
  return Object.fromEntries(
    selectedOptions.map(({ optionId, valueId, label }) => [optionId, String(valueId ?? label)]),
  );
}
