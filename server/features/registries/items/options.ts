import type { SelectedOption } from '#shared/contracts/items';
import type { Language } from '#shared/languages';
import type { OfferRef } from '#server/store/store';
import type { ChosenOption } from '../../catalog/selection';
import { isFromElsewhere } from './kinds';
import type { ItemRow } from './queries';

/** Labels are kept with the item, so that showing a list needs no product's details. */
export interface StoredOptions {
  chosen: ChosenOption[];
  labels: Record<Language, SelectedOption[]>;
}

export function optionsOf(item: Pick<ItemRow, 'options'>): StoredOptions {
  return JSON.parse(item.options) as StoredOptions;
}

export const storeRefsOf = (items: ItemRow[]): OfferRef[] =>
  items.filter((item) => !isFromElsewhere(item)).map(refOf);

export function refOf(item: ItemRow): OfferRef {
  return { productId: item.product_id, variantId: item.variant_id };
}
