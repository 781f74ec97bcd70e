import { z } from 'zod';
import { limits } from '../limits';
import { productSorts } from '../vocabulary';
import { cents, line, listOf, paging, queryInteger, storeIdRange } from './fields';
import { operation } from './operation';

export const productType = z.enum(['Physical', 'Digital']);

const productFields = {
  id: z.int(),
  sku: z.string(),
  name: z.string(),
  type: productType,
  url: z.string().describe("The product's path at the store."),
  brandName: z.string().nullable(),
  primaryImage: z.string().nullable(),
  priceCents: cents.describe('With tax.'),
  maxPriceCents: cents.describe('The price of the dearest variant.'),
  regularPriceCents: cents.nullable().describe('The price before a running sale.'),
  requiresOptions: z.boolean(),
  isVirtual: z.boolean().describe('Nothing to ship: travel or an experience, given as store credit.'),
  inStock: z.boolean(),
};

export const product = z.object(productFields).meta({ id: 'Product' });
export type Product = z.output<typeof product>;

const productOption = z
  .object({
    id: z.int(),
    displayName: z.string(),
    type: z
      .enum(['choice', 'checkbox', 'text', 'unsupported'])
      .describe("A checkbox's first value is ticked and its second is unticked."),
    isRequired: z.boolean(),
    isVariantOption: z.boolean(),
    isPickList: z.boolean().describe('Each of its values is another product.'),
    checkedByDefault: z.boolean(),
    maxLength: z.int().nullable(),
    values: z.array(
      z.object({
        id: z.int(),
        label: z.string(),
        isDefault: z.boolean(),
        hexColors: z.array(z.string()),
        image: z.string().nullable(),
      }),
    ),
  })
  .meta({ id: 'ProductOption' });
export type ProductOption = z.output<typeof productOption>;

const variant = z
  .object({
    id: z.int(),
    sku: z.string(),
    priceCents: cents,
    regularPriceCents: cents.nullable(),
    inStock: z.boolean(),
    image: z.string().nullable(),
    options: z.array(z.object({ optionId: z.int(), valueId: z.int() })),
  })
  .meta({ id: 'Variant' });
export type Variant = z.output<typeof variant>;

const productDetails = z
  .object({
    ...productFields,
    storeUrl: z.string().nullable().describe("The product's page on the store's own site."),
    description: z.string().describe('Sanitised HTML.'),
    images: z.array(z.string()),
    options: z.array(productOption),
    variants: z.array(variant),
  })
  .meta({ id: 'ProductDetails' });
export type ProductDetails = z.output<typeof productDetails>;

export interface Category {
  id: number;
  entityId: number;
  name: string;
  path: string;
  slug: string;
  children: Category[];
}

const category: z.ZodType<Category, Category> = z
  .object({
    id: z.int(),
    entityId: z.int().describe("The store's name for `id`."),
    name: z.string(),
    path: z.string(),
    slug: z.string(),
    children: z.array(z.lazy(() => category)),
  })
  .meta({ id: 'Category' });

const navigationPage = z
  .object({ id: z.int(), parentId: z.int().nullable(), name: z.string(), path: z.string() })
  .meta({ id: 'NavigationPage' });
export type NavigationPage = z.output<typeof navigationPage>;

const brand = z.object({ id: z.int(), name: z.string() }).meta({ id: 'Brand' });
export type Brand = z.output<typeof brand>;

const priceBound = queryInteger({ ...limits.amountCents, min: 0 }).optional();

const productQuery = z.object({
  near: z.literal('yes').optional(),
  search: line(limits.productSearch).optional(),
  category: z
    .string()
    .max(200)
    .optional()
    .describe("A category's id, slug or path. Subcategories are included."),
  minPriceCents: priceBound,
  maxPriceCents: priceBound,
  sort: z.enum(productSorts).optional(),
  ...paging,
});
export type ProductQuery = z.output<typeof productQuery>;

const fromStore = { access: 'public', errors: ['store_unavailable'] } as const;

export const catalogOperations = {
  listProducts: operation('GET /products', {
    ...fromStore,
    summary: 'Search the catalogue',
    description:
      'With no filter it lists everything. A page may be short; only a null `nextCursor` ends the list.',
    query: productQuery,
    response: listOf(product).extend({
      near: z
        .array(product)
        .optional()
        .describe('With `near=yes`, when nothing matches: a few that match in part.'),
      matchesGiftCard: z
        .boolean()
        .optional()
        .describe('The gift card fits too. It is no product, and goes on a list by its kind.'),
    }),
  }),
  getProduct: operation('GET /products/{productId}', {
    ...fromStore,
    summary: 'A product with its options and variants',
    params: z.object({ productId: queryInteger(storeIdRange) }),
    response: productDetails,
    errors: ['product_not_found', 'store_unavailable'],
  }),
  listCategories: operation('GET /categories', {
    ...fromStore,
    summary: 'The category tree, three levels deep',
    description:
      'The category at `/inspiration/` is kept apart from the rest, and `/starter-lists/` is left out.',
    response: listOf(category).extend({ inspiration: category.nullable() }),
  }),
  listBrands: operation('GET /brands', {
    ...fromStore,
    summary: 'All brands, by name',
    response: listOf(brand),
  }),
  listNavigation: operation('GET /navigation', {
    ...fromStore,
    summary: "The store's pages that are visible in navigation",
    response: listOf(navigationPage),
  }),
  getTaxRates: operation('GET /tax-rates', {
    ...fromStore,
    summary: 'Standard tax multipliers by lower-cased region code',
    response: z.object({ defaultMultiplier: z.number(), rates: z.record(z.string(), z.number()) }),
  }),
};
