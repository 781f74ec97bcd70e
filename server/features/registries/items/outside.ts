import type { ItemChanges, NewItem } from '#shared/contracts/items';
import { newId } from '#server/platform/ids';
import type { Context } from '#server/platform/platform';
import { invalidField, ProblemError } from '#server/platform/problem';
import type { KnownOffer } from '../../catalog/offers';
import type { StoredOptions } from './options';
import type { ItemRow, ItemUpdate } from './queries';

type OutsideDraft = Pick<
  ItemRow,
  | 'kind'
  | 'identity'
  | 'product_id'
  | 'variant_id'
  | 'options'
  | 'quantity'
  | 'own_price_cents'
  | 'fund_name'
  | 'link'
>;

export function outsideColumns({
  name,
  url,
  priceCents,
}: Pick<ItemChanges, 'name' | 'url' | 'priceCents'>): ItemUpdate {
  return { fund_name: name, link: url, own_price_cents: priceCents };
}

export function draftOutsideItem(
  { config }: Context,
  { name, url = null, priceCents = null, quantity = 1 }: NewItem,
): OutsideDraft {
  if (!config.outsideGifts) throw new ProblemError('outside_gifts_off');
  if (!name) throw invalidField('name', 'required');
  const options: StoredOptions = { chosen: [], labels: { en: [], el: [] } };
  return {
    kind: 'outside',
    identity: `outside:${newId()}`,
    product_id: 0,
    variant_id: null,
    options: JSON.stringify(options),
    quantity,
    fund_name: name,
    link: url,
    own_price_cents: priceCents,
  };
}

/** Stands where the store's answer would. The gift's own columns say the rest. */
export function outsideOffer({ config }: Context): KnownOffer {
  return {
    sku: '',
    name: '',
    type: 'Physical',
    url: '',
    brandName: null,
    primaryImage: null,
    inStock: true,
    priceCents: 0,
    netPriceCents: 0,
    categoryIds: [],
    listed: config.outsideGifts,
    stale: false,
  };
}
