import type { Language } from '#shared/languages';
import type { Config } from '#server/platform/config/config';
import type { CartRecipient, ChosenProduct, StoreCartLine } from '#server/store/store';
import type { ChosenOption } from '../catalog/selection';
import { kindOf } from '../registries/items/kinds';
import { optionsOf, refOf } from '../registries/items/options';
import type { ItemRow } from '../registries/items/queries';
import type { RegistryRow } from '../registries/queries';
import type { QuotedProduct } from './cart/personal-lines';
import type { QuotedGift } from './cart/registry-lines';
import { addressLabel, labelledName } from './labels';

export type BuyableGift = Required<QuotedGift>;

export function toStoreOptions(chosen: ChosenOption[]): ChosenProduct['options'] {
  if (!chosen.some((option) => option.isModifier)) return [];
  return chosen.map(({ optionId, valueId, text }) => ({ optionId, value: valueId ?? text ?? '' }));
}

/** Numbers a cart's contributions toward the same variant, by item id, so that its order's lines can be told apart. */
export function contributionOrdinals(items: ItemRow[]): Map<string, number> {
  const ordinals = new Map<string, number>();
  const counts = new Map<string, number>();
  for (const item of items.filter((each) => kindOf(each).soldAs === 'contribution')) {
    const variant = `${item.product_id}/${item.variant_id}`;
    const ordinal = (counts.get(variant) ?? 0) + 1;
    counts.set(variant, ordinal);
    ordinals.set(item.id, ordinal);
  }
  return ordinals;
}

function recipientOf(
  config: Config,
  registry: RegistryRow,
  { gift }: BuyableGift,
  language: Language,
): CartRecipient | undefined {
  if (!gift.deliverTo) return undefined;
  return {
    ...gift.deliverTo,
    firstName: registry.owner_name,
    lastName: registry.owner_surname,
    company: addressLabel(registry.list_number, language),
    // The store wants an address here and the buyer can see it, so it is the site's and not the owner's.
    email: config.mailFrom,
  };
}

export function giftStoreLines(
  config: Config,
  registry: RegistryRow,
  gifts: BuyableGift[],
  language: Language,
): StoreCartLine[] {
  const ordinals = contributionOrdinals(gifts.map(({ gift }) => gift.item));
  return gifts.map((quoted): StoreCartLine => {
    const { line, gift } = quoted;
    const product = { ...refOf(gift.item), options: toStoreOptions(optionsOf(gift.item).chosen) };
    const { soldAs } = kindOf(line);
    if (soldAs === 'product')
      return {
        kind: 'product',
        ...product,
        quantity: line.quantity,
        shipTo: recipientOf(config, registry, quoted, language),
        isBulky: gift.isBulky,
        quoted: { priceCents: gift.livePriceCents, netPriceCents: gift.offer.netPriceCents },
      };
    const amount = {
      amountCents: line.totalCents,
      name: labelledName(line.name, registry.list_number, language),
    };
    if (soldAs === 'giftCard') return { kind: 'giftCard', ...product, ...amount };
    return { kind: 'contribution', ...refOf(gift.item), ...amount, ordinal: ordinals.get(gift.item.id) ?? 1 };
  });
}

export function productStoreLines(products: QuotedProduct[]): StoreCartLine[] {
  return products.map(({ line, selection }) => ({
    kind: 'product',
    productId: line.productId ?? 0,
    variantId: selection.variantId,
    quantity: line.quantity,
    options: toStoreOptions(selection.options),
  }));
}
