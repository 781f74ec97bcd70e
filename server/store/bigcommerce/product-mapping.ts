import type { Product, ProductOption, Variant } from '#shared/contracts/catalog';
import type { Offer } from '../store';
import type {
  OfferReply,
  OptionReply,
  ProductBasics,
  ProductCard,
  VariantBasics,
  VariantReply,
} from './product-queries';

type Basics = Pick<Product, 'sku' | 'name' | 'type' | 'url' | 'brandName' | 'primaryImage' | 'inStock'>;

function toBasics(product: ProductBasics): Basics {
  return {
    sku: product.sku,
    name: product.name,
    type: product.type === 'Digital' ? 'Digital' : 'Physical',
    url: product.path,
    brandName: product.brand?.name ?? null,
    primaryImage: product.defaultImage,
    inStock: product.inventory.isInStock && product.availabilityV2.status !== 'Unavailable',
  };
}

function canBeBought(variant: VariantBasics): boolean {
  return variant.isPurchasable && (variant.inventory?.isInStock ?? true);
}

function priceBeforeSale({ price, basePrice }: { price: number; basePrice: number | null }): number | null {
  return basePrice !== null && basePrice > price ? basePrice : null;
}

/** Null when the merchant hides the price, since such a product cannot be listed. */
export function toProduct(card: ProductCard): Product | null {
  if (!card.prices) return null;
  const basics = toBasics(card);
  return {
    ...basics,
    id: card.entityId,
    priceCents: card.prices.price,
    maxPriceCents: card.prices.priceRange?.max ?? card.prices.price,
    regularPriceCents: priceBeforeSale(card.prices),
    requiresOptions:
      card.productOptions.next !== null || card.productOptions.nodes.some((option) => option.isRequired),
    isVirtual: basics.type === 'Digital',
  };
}

const optionTypes: Record<string, ProductOption['type']> = {
  MultipleChoiceOption: 'choice',
  CheckboxOption: 'checkbox',
  TextFieldOption: 'text',
  MultiLineTextFieldOption: 'text',
  NumberFieldOption: 'text',
};

function checkboxValues(option: OptionReply): ProductOption['values'] {
  const {
    checkedOptionValueEntityId: ticked,
    uncheckedOptionValueEntityId: unticked,
    checkedByDefault,
  } = option;
  if (ticked === undefined || unticked === undefined) return [];
  return [
    { id: ticked, label: '✓', isDefault: checkedByDefault === true, hexColors: [], image: null },
    { id: unticked, label: '–', isDefault: checkedByDefault !== true, hexColors: [], image: null },
  ];
}

export function toOption(option: OptionReply): ProductOption {
  return {
    id: option.entityId,
    displayName: option.displayName,
    type: optionTypes[option.__typename] ?? 'unsupported',
    isRequired: option.isRequired,
    isVariantOption: option.isVariantOption,
    isPickList:
      option.values?.nodes.some((value) => value.__typename === 'ProductPickListOptionValue') ?? false,
    checkedByDefault: option.checkedByDefault ?? false,
    maxLength: option.maxLength || null,
    values:
      option.values?.nodes.map(({ entityId, label, isDefault, hexColors, imageUrl }) => ({
        id: entityId,
        label,
        isDefault,
        hexColors,
        image: imageUrl ?? null,
      })) ?? checkboxValues(option),
  };
}

export function toVariant(variant: VariantReply, product: Product): Variant {
  return {
    id: variant.entityId,
    sku: variant.sku,
    priceCents: variant.prices?.price ?? product.priceCents,
    regularPriceCents: variant.prices ? priceBeforeSale(variant.prices) : product.regularPriceCents,
    inStock: product.inStock && canBeBought(variant),
    image: variant.defaultImage,
    options: variant.options.nodes.flatMap((option) =>
      option.values.nodes.map((value) => ({ optionId: option.entityId, valueId: value.entityId })),
    ),
  };
}

export function toOffer(product: OfferReply, variantId: number | null): Offer | null {
  const variant = product.variants?.nodes.find((candidate) => candidate.entityId === variantId);
  if (variantId !== null && !variant) return null;
  const gross = variant?.gross ?? product.gross;
  const net = variant?.net ?? product.net;
  if (!gross || !net) return null;
  const basics = toBasics(product);
  return {
    ...basics,
    sku: variant?.sku || basics.sku,
    primaryImage: variant?.defaultImage ?? basics.primaryImage,
    inStock: basics.inStock && (!variant || canBeBought(variant)),
    priceCents: gross.price,
    netPriceCents: net.price,
    categoryIds: product.categories.nodes.map((category) => category.entityId),
  };
}
