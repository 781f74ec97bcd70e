import type { Item } from '#shared/contracts/items';
import { type Language, languages } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import type { Offer } from '#server/store/store';
import { optionsOf, refOf } from './options';
import type { ItemRow } from './queries';

type Description = Pick<
  Item,
  | 'kind'
  | 'isGroupGifting'
  | 'productId'
  | 'variantId'
  | 'sku'
  | 'name'
  | 'type'
  | 'url'
  | 'brandName'
  | 'primaryImage'
  | 'selectedOptions'
>;

/** What an item is, as every view of it says. */
export function describeItem(item: ItemRow, offer: Offer, language: Language): Description {
  return {
    kind: item.kind,
    isGroupGifting: item.kind === 'group',
    productId: item.product_id,
    variantId: item.variant_id,
    sku: offer.sku,
    name: offer.name,
    type: offer.type,
    url: offer.url,
    brandName: offer.brandName,
    primaryImage: offer.primaryImage,
    selectedOptions: optionsOf(item).labels[language],
  };
}

/** By item id, as last seen. It does not ask the store. */
export async function describeKnownItems(
  catalog: AppContext['catalog'],
  items: ItemRow[],
  language: Language,
): Promise<Map<string, Description>> {
  const offers = await catalog.offers.lastKnown(language, items.map(refOf));
  return new Map(items.map((item, index) => [item.id, describeItem(item, offers[index] as Offer, language)]));
}

export type ItemNamer = (itemId: string, language: Language) => string;

/** Names with their options, for mail and exports. It does not ask the store, and cannot run inside a transaction. */
export async function itemNames({ catalog }: AppContext, items: ItemRow[]): Promise<ItemNamer> {
  const names = new Map<string, string>();
  for (const language of languages) {
    const offers = await catalog.offers.lastKnown(language, items.map(refOf));
    items.forEach((item, index) => {
      const labels = optionsOf(item).labels[language].map(({ name, label }) => `${name}: ${label}`);
      names.set(
        `${language}:${item.id}`,
        `${offers[index]?.name}${labels.length > 0 ? ` (${labels.join(', ')})` : ''}`,
      );
    });
  }
  return (itemId, language) => names.get(`${language}:${itemId}`) ?? '';
}
