import { brands, categories } from '../catalogue/index';
import type { DemoBrand, DemoCategory, DemoOption, DemoProduct, DemoVariant } from '../catalogue/types';
import { html } from '../html';
import { CURRENCY, toEuros } from '../shop/money';
import { categoryDescriptions } from '../content/category-descriptions';
import { isInStock, pictureUrl, sellingPrice } from '../shop/products';
import type { Language } from '../shop/records';
import { withoutTax } from '../shop/tax';
import { connection, opaqueId, passes, type Fields, type IdFilter, type Paging } from './connection';

const MAX_VARIANTS_PAGE = 250;

interface PriceArguments {
  includeTax: boolean | null;
}

interface VariantArguments extends Paging {
  entityIds: IdFilter;
  optionValueIds: { optionEntityId: number; valueEntityId: number }[] | null;
}

export function brandNode(brand: DemoBrand): Fields {
  return { entityId: brand.id, name: brand.name };
}

export function categoryNode(category: DemoCategory, language: Language): Fields {
  return {
    __typename: 'Category',
    id: opaqueId('Category', category.id),
    entityId: category.id,
    name: category.name[language],
    path: category.path,
    description: categoryDescriptions[category.path]?.[language] ?? '',
  };
}

function pricesNode(product: DemoProduct, { includeTax }: PriceArguments, variant?: DemoVariant): Fields {
  const money = (cents: number): Fields => ({
    value: toEuros(includeTax ? cents : withoutTax(cents, product.taxClass)),
    currencyCode: CURRENCY,
  });
  const saleCents = variant?.priceCents === undefined ? product.salePriceCents : undefined;
  const range = (variant ? [variant] : product.variants).map((each) => sellingPrice(product, each));
  return {
    price: money(sellingPrice(product, variant)),
    basePrice: money(variant?.priceCents ?? product.priceCents),
    salePrice: saleCents === undefined ? null : money(saleCents),
    priceRange: { min: money(Math.min(...range)), max: money(Math.max(...range)) },
  };
}

function optionNode(option: DemoOption, language: Language): Fields {
  const common = {
    entityId: option.id,
    displayName: option.name[language],
    isRequired: option.required,
    isVariantOption: false,
  };
  if (option.type === 'text')
    return { ...common, __typename: 'TextFieldOption', maxLength: option.maxLength };
  if (option.type === 'checkbox') {
    return {
      ...common,
      __typename: 'CheckboxOption',
      label: option.name[language],
      checkedByDefault: option.checkedByDefault,
      checkedOptionValueEntityId: option.checkedValueId,
      uncheckedOptionValueEntityId: option.uncheckedValueId,
    };
  }
  const [plainStyle, plainValue] = option.isPickList
    ? ['ProductPickList', 'ProductPickListOptionValue']
    : ['RectangleBoxes', 'MultipleChoiceOptionValue'];
  return {
    ...common,
    __typename: 'MultipleChoiceOption',
    isVariantOption: option.makesVariants,
    displayStyle: option.values.some((value) => value.hex) ? 'Swatch' : plainStyle,
    values: (paging: Paging) =>
      connection(option.values, paging, (value) => ({
        __typename: value.hex ? 'SwatchOptionValue' : plainValue,
        entityId: value.id,
        label: value.label[language],
        isDefault: value.isDefault ?? false,
        hexColors: [value.hex],
      })),
  };
}

function choicesOf(product: DemoProduct, variant: DemoVariant): Extract<DemoOption, { type: 'choice' }>[] {
  return product.options.flatMap((option) =>
    option.type === 'choice' && option.makesVariants
      ? { ...option, values: option.values.filter((value) => variant.valueIds.includes(value.id)) }
      : [],
  );
}

function variantNode(product: DemoProduct, variant: DemoVariant, language: Language): Fields {
  return {
    entityId: variant.id,
    sku: variant.sku,
    isPurchasable: true,
    inventory: { isInStock: variant.inStock },
    prices: (args: PriceArguments) => pricesNode(product, args, variant),
    options: (paging: Paging) =>
      connection(choicesOf(product, variant), paging, (option) => optionNode(option, language)),
  };
}

function matchingVariants(
  product: DemoProduct,
  { entityIds, optionValueIds }: VariantArguments,
): DemoVariant[] {
  return product.variants.filter(
    (variant) =>
      passes(entityIds, variant.id) &&
      (optionValueIds ?? []).every(({ optionEntityId, valueEntityId }) =>
        choicesOf(product, variant).some(
          ({ id, values }) => id === optionEntityId && values[0]?.id === valueEntityId,
        ),
      ),
  );
}

export function shorten(text: string, limit: number | null): string {
  return limit === null || text.length <= limit ? text : `${text.slice(0, limit)}...`;
}

export function productNode(product: DemoProduct, language: Language, publicUrl: string): Fields {
  const brand = brands.find(({ id }) => id === product.brandId);
  const image = {
    url: pictureUrl(publicUrl, product.picture),
    altText: product.name[language],
    isDefault: true,
  };
  return {
    __typename: 'Product',
    id: opaqueId('Product', product.id),
    entityId: product.id,
    sku: product.sku,
    name: product.name[language],
    path: product.path,
    type: product.type,
    description: () => html`<p>${product.description[language]}</p>`.markup,
    plainTextDescription: (args: { characterLimit: number | null }) =>
      shorten(product.description[language], args.characterLimit),
    brand: brand && brandNode(brand),
    defaultImage: image,
    images: (paging: Paging) => connection([image], paging, (each) => each),
    categories: (paging: Paging) =>
      connection(
        categories.filter(({ id }) => product.categoryIds.includes(id)),
        paging,
        (category) => categoryNode(category, language),
      ),
    prices: (args: PriceArguments) => pricesNode(product, args),
    inventory: { isInStock: isInStock(product) },
    availabilityV2: { __typename: 'ProductAvailable', status: 'Available' },
    productOptions: (paging: Paging) =>
      connection(product.options, paging, (option) => optionNode(option, language)),
    variants: (args: VariantArguments) =>
      connection(
        matchingVariants(product, args),
        args,
        (variant) => variantNode(product, variant, language),
        MAX_VARIANTS_PAGE,
      ),
  };
}
