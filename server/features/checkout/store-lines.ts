import type { Config } from '#server/platform/config';
import type { CartRecipient, StoreCartLine } from '#server/store/store';
import type { ChosenOption } from '../catalog/selection';
import { optionsOf, refOf } from '../registries/items/options';
import type { RegistryRow } from '../registries/queries';
import type { QuotedProduct } from './cart/personal-lines';
import type { QuotedGift } from './cart/registry-lines';

export type BuyableGift = Required<QuotedGift>;

/** The placeholder's two option values. */
export type Reference = [product: string, variant: string];

function toStoreOptions(chosen: ChosenOption[]): StoreCartLine['options'] {
  if (!chosen.some((option) => option.isModifier)) return [];
  return chosen.map(({ optionId, valueId, text }) => ({ optionId, value: valueId ?? text ?? '' }));
}

/** Two money gifts of one variant get distinct values, or the store might merge their lines and lose an amount. */
export function referencesOf(gifts: BuyableGift[]): Map<string, Reference> {
  const references = new Map<string, Reference>();
  const seen = new Map<string, number>();
  for (const { item } of gifts.map(({ gift }) => gift)) {
    if (item.kind !== 'group' && item.kind !== 'virtual') continue;
    const variant = String(item.variant_id ?? 0);
    const nth = (seen.get(`${item.product_id}/${variant}`) ?? 0) + 1;
    seen.set(`${item.product_id}/${variant}`, nth);
    references.set(item.id, [String(item.product_id), nth === 1 ? variant : `${variant} (${nth})`]);
  }
  return references;
}

function recipientOf(
  config: Config,
  registry: RegistryRow,
  { gift }: BuyableGift,
): CartRecipient | undefined {
  if (!gift.deliverTo) return undefined;
  return {
    ...gift.deliverTo,
    firstName: registry.owner_name,
    lastName: registry.owner_surname,
    company: registry.delivery === 'hold' ? registry.name : null,
    // The store wants an address here and the buyer can see it, so it is the site's and not the owner's.
    email: config.mailFrom,
  };
}

export function giftStoreLines(config: Config, registry: RegistryRow, gifts: BuyableGift[]): StoreCartLine[] {
  const { placeholder } = config.storeProducts;
  const references = referencesOf(gifts);
  return gifts.map((quoted): StoreCartLine => {
    const { line, gift } = quoted;
    const itself = { ...refOf(gift.item), options: toStoreOptions(optionsOf(gift.item).chosen) };
    if (line.kind === 'product')
      return { ...itself, quantity: line.quantity, shipTo: recipientOf(config, registry, quoted) };

    const exactAmount = { quantity: 1, override: { priceCents: line.totalCents, name: line.name } };
    const reference = references.get(gift.item.id);
    if (!reference) return { ...itself, ...exactAmount };
    return {
      ...exactAmount,
      productId: placeholder.productId,
      variantId: null,
      options: [
        { optionId: placeholder.productOptionId, value: reference[0] },
        { optionId: placeholder.variantOptionId, value: reference[1] },
      ],
    };
  });
}

export function productStoreLines(products: QuotedProduct[]): StoreCartLine[] {
  return products.map(({ line, selection }) => ({
    productId: line.productId ?? 0,
    variantId: selection.variantId,
    quantity: line.quantity,
    options: toStoreOptions(selection.options),
  }));
}
