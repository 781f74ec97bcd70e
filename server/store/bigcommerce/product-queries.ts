import { z } from 'zod';
import type { Query } from './graphql-client';
import { connection, image, inSite, money, type Page } from './reply-parts';

const basicsSelection = `entityId sku name path type brand { entityId name } defaultImage { url(width: 320) }
  inventory { isInStock } availabilityV2 { status }`;
const basics = z.object({
  entityId: z.number(),
  sku: z.string(),
  name: z.string(),
  path: z.string(),
  type: z.string(),
  brand: z.object({ entityId: z.number(), name: z.string() }).nullable(),
  defaultImage: image,
  inventory: z.object({ isInStock: z.boolean() }),
  availabilityV2: z.object({ status: z.string() }),
});
export type ProductBasics = z.output<typeof basics>;

const variantBasicsSelection =
  'entityId sku isPurchasable inventory { isInStock } defaultImage { url(width: 320) }';
const variantBasics = z.object({
  entityId: z.number(),
  sku: z.string(),
  isPurchasable: z.boolean(),
  inventory: z.object({ isInStock: z.boolean() }).nullable(),
  defaultImage: image,
});
export type VariantBasics = z.output<typeof variantBasics>;

// Prices are net unless asked for with tax, and null where the merchant hides them.
const shownPricesSelection = `prices(includeTax: true, currencyCode: EUR) {
  price { value } basePrice { value } priceRange { max { value } }
}`;
const shownPrices = z
  .object({ price: money, basePrice: money.nullable(), priceRange: z.object({ max: money }).optional() })
  .nullable();

const card = basics.extend({
  prices: shownPrices,
  productOptions: connection(z.object({ isRequired: z.boolean() })),
});
export type ProductCard = z.output<typeof card>;

export const searchQuery: Query<Page<ProductCard>> = {
  name: 'SearchProducts',
  document: `query SearchProducts(
    $filters: SearchProductsFiltersInput!, $sort: SearchProductsSortInput, $first: Int, $after: String
  ) {
    site { search { searchProducts(filters: $filters, sort: $sort) { products(first: $first, after: $after) {
      pageInfo { hasNextPage endCursor }
      collectionInfo { totalItems }
      edges { node {
        ${basicsSelection} ${shownPricesSelection}
        productOptions(first: 10) { pageInfo { hasNextPage endCursor } edges { node { isRequired } } }
      } }
    } } } }
  }`,
  reply: inSite(
    z.object({ search: z.object({ searchProducts: z.object({ products: connection(card) }) }) }),
  ).transform((site) => site.search.searchProducts.products),
};

const summary = card.extend({ variants: connection(z.object({ entityId: z.number() })) });

export const summariesQuery: Query<z.output<typeof summary>[]> = {
  name: 'ProductSummaries',
  document: `query ProductSummaries($productIds: [Int!], $first: Int) {
    site { products(entityIds: $productIds, first: $first) { edges { node {
      ${basicsSelection} ${shownPricesSelection}
      productOptions(first: 10) { pageInfo { hasNextPage endCursor } edges { node { isRequired } } }
      variants(first: 2) { edges { node { entityId } } }
    } } } }
  }`,
  reply: inSite(z.object({ products: connection(summary) })).transform((site) => site.products.nodes),
};

const option = z.object({
  __typename: z.string(),
  entityId: z.number(),
  displayName: z.string(),
  isRequired: z.boolean(),
  isVariantOption: z.boolean(),
  checkedByDefault: z.boolean().optional(),
  checkedOptionValueEntityId: z.number().optional(),
  uncheckedOptionValueEntityId: z.number().optional(),
  maxLength: z.number().nullish(),
  values: connection(
    z.object({
      __typename: z.string().optional(),
      entityId: z.number(),
      label: z.string(),
      isDefault: z.boolean(),
      hexColors: z.array(z.string()).default([]),
      imageUrl: z.string().nullish(),
    }),
  ).optional(),
});
export type OptionReply = z.output<typeof option>;

const variantsSelection = `variants(first: 50, after: $after) {
  pageInfo { hasNextPage endCursor }
  edges { node {
    ${variantBasicsSelection}
    prices(includeTax: true, currencyCode: EUR) { price { value } basePrice { value } }
    options(first: 10) { edges { node { entityId values(first: 1) { edges { node { entityId } } } } } }
  } }
}`;
const variant = variantBasics.extend({
  prices: shownPrices,
  options: connection(
    z.object({ entityId: z.number(), values: connection(z.object({ entityId: z.number() })) }),
  ),
});
export type VariantReply = z.output<typeof variant>;

const details = card.extend({
  description: z.string(),
  images: connection(z.object({ url: z.string() })),
  productOptions: connection(option),
  variants: connection(variant),
});

const siteSettings = z.object({ url: z.object({ vanityUrl: z.string() }) });

export const productQuery: Query<(z.output<typeof details> & { storefrontUrl?: string }) | null> = {
  name: 'ProductDetails',
  document: `query ProductDetails($id: Int!, $after: String) {
    site { settings { url { vanityUrl } } product(entityId: $id) {
      ${basicsSelection} ${shownPricesSelection}
      description
      images(first: 10) { edges { node { url(width: 640) } } }
      productOptions(first: 50) { edges { node {
        __typename entityId displayName isRequired isVariantOption
        ... on MultipleChoiceOption { values(first: 50) { edges { node {
          __typename entityId label isDefault
          ... on SwatchOptionValue { hexColors imageUrl(width: 80) }
        } } } }
        ... on CheckboxOption { checkedByDefault checkedOptionValueEntityId uncheckedOptionValueEntityId }
        ... on TextFieldOption { maxLength }
        ... on MultiLineTextFieldOption { maxLength }
      } } }
      ${variantsSelection}
    } }
  }`,
  reply: inSite(z.object({ product: details.nullable(), settings: siteSettings.nullish() })).transform(
    ({ product, settings }) => product && { ...product, storefrontUrl: settings?.url.vanityUrl },
  ),
};

export const skuQuery: Query<number | null> = {
  name: 'ProductOfSku',
  document: 'query ProductOfSku($sku: String!) { site { product(sku: $sku) { entityId } } }',
  reply: inSite(z.object({ product: z.object({ entityId: z.number() }).nullable() })).transform(
    (site) => site.product?.entityId ?? null,
  ),
};

export const variantsQuery: Query<Page<VariantReply>> = {
  name: 'ProductVariants',
  document: `query ProductVariants($id: Int!, $after: String) {
    site { product(entityId: $id) { ${variantsSelection} } }
  }`,
  reply: inSite(z.object({ product: z.object({ variants: connection(variant) }) })).transform(
    (site) => site.product.variants,
  ),
};

const bothPricesSelection = `gross: prices(includeTax: true, currencyCode: EUR) { price { value } }
  net: prices(includeTax: false, currencyCode: EUR) { price { value } }`;
const price = z.object({ price: money }).nullable();
const bothPrices = { gross: price, net: price };

const offer = basics.extend({
  ...bothPrices,
  categories: connection(z.object({ entityId: z.number() })),
  variants: connection(variantBasics.extend(bothPrices)).optional(),
});
export type OfferReply = z.output<typeof offer>;

export const offersQuery: Query<OfferReply[]> = {
  name: 'Offers',
  document: `query Offers($productIds: [Int!], $variantIds: [Int!], $variantsEach: Int, $withVariants: Boolean!) {
    site { products(entityIds: $productIds, first: 50) { edges { node {
      ${basicsSelection} ${bothPricesSelection}
      categories(first: 10) { edges { node { entityId } } }
      variants(entityIds: $variantIds, first: $variantsEach) @include(if: $withVariants) {
        edges { node { ${variantBasicsSelection} ${bothPricesSelection} } }
      }
    } } } }
  }`,
  reply: inSite(z.object({ products: connection(offer) })).transform((site) => site.products.nodes),
};
