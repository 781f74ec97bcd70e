import type { Item } from '#shared/contracts/items';
import { facadeBase } from '#shared/facade';
import { defaultLanguage, type Language, languages } from '#shared/languages';
import { inLanguage } from '#shared/rules/translation';
import type { AppContext } from '#server/app-context';
import type { Offer } from '#server/store/store';
import { isOpenEnded, isPlainMoney, kindOf } from './kinds';
import { optionsOf, refOf } from './options';
import type { ItemRow } from './queries';

type Description = Pick<
  Item,
  | 'kind'
  | 'takes'
  | 'isOpenEnded'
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

export const giftOfMoney: Record<Language, string> = { en: 'A gift of money', el: 'Χρηματικό δώρο' };

/** The gift card behind "Give money", which no guest has seen under that name. */
export const wasNeverListed = (item: ItemRow): boolean =>
  isPlainMoney(item) && item.archived_at === item.created_at;

function nameOf(item: ItemRow, offer: Offer, language: Language): string {
  if (item.fund_name) return inLanguage(item.fund_name, item.name_translation, language);
  return wasNeverListed(item) ? giftOfMoney[language] : offer.name;
}

function pictureOf({ id, registry_id, picture_tag }: ItemRow): string | null {
  return picture_tag && `${facadeBase}/registries/${registry_id}/items/${id}/picture?v=${picture_tag}`;
}

/** What an item is, as every view of it says. */
export function describeItem(item: ItemRow, offer: Offer, language: Language): Description {
  const { takes, isGroupGift, isNamedByOwner } = kindOf(item);
  return {
    kind: item.kind,
    takes,
    isOpenEnded: isOpenEnded(item),
    isGroupGifting: isGroupGift,
    productId: item.product_id,
    variantId: item.variant_id,
    sku: offer.sku,
    name: nameOf(item, offer, language),
    type: offer.type,
    url: item.link ?? offer.url,
    brandName: isNamedByOwner ? null : offer.brandName,
    primaryImage: pictureOf(item) ?? offer.primaryImage,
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

export interface ItemNamer {
  (itemId: string, language: Language): string;
  /** The store's. The address of one that an owner uploaded would give the list's link away. */
  pictureOf(itemId: string): string | null;
}

/** Names with their options, for mail and exports. It does not ask the store, and cannot run inside a transaction. */
export async function itemNames({ catalog }: AppContext, items: ItemRow[]): Promise<ItemNamer> {
  return namerOf(items, await catalog.offers.lastKnownByLanguage(items.map(refOf)));
}

export function namerOf(items: ItemRow[], offersIn: (language: Language) => Offer[]): ItemNamer {
  const names = new Map<string, string>();
  for (const language of languages) {
    const offers = offersIn(language);
    items.forEach((item, index) => {
      const labels = optionsOf(item).labels[language].map(({ name, label }) => `${name}: ${label}`);
      names.set(
        `${language}:${item.id}`,
        `${nameOf(item, offers[index] as Offer, language)}${labels.length > 0 ? ` (${labels.join(', ')})` : ''}`,
      );
    });
  }
  const offers = offersIn(defaultLanguage);
  const pictures = new Map(items.map(({ id }, index) => [id, offers[index]?.primaryImage]));
  return Object.assign((itemId: string, language: Language) => names.get(`${language}:${itemId}`) ?? '', {
    pictureOf: (itemId: string) => pictures.get(itemId) ?? null,
  });
}
