import type { ProductDetails } from '#shared/contracts/catalog';
import type { Language } from '#shared/languages';
import { batchesOf, mapLimited } from '#server/platform/batches';
import type { FoundProducts, Offer, OfferRef, ProductSearch, ProductSummary } from '../store';
import { QueryTooComplexError, type Storefront } from './graphql-client';
import { allNodes } from './paging';
import { toOffer, toOption, toProduct, toVariant } from './product-mapping';
import { offersQuery, productQuery, searchQuery, summariesQuery, variantsQuery } from './product-queries';
import { sanitiseStoreHtml } from './store-html';

const maxPageSize = 50;

const nativeSorts: Record<ProductSearch['sort'], string> = {
  newest: 'NEWEST',
  featured: 'FEATURED',
  'best-selling': 'BEST_SELLING',
  'price-asc': 'LOWEST_PRICE',
  'price-desc': 'HIGHEST_PRICE',
  relevance: 'RELEVANCE',
  name: 'A_TO_Z',
};

const toEuros = (cents: number | undefined): number | undefined =>
  cents === undefined ? undefined : cents / 100;

export async function searchProducts(
  storefront: Storefront,
  language: Language,
  search: ProductSearch,
  after: string | null,
  first = maxPageSize,
): Promise<FoundProducts> {
  const price = { minPrice: toEuros(search.minPriceCents), maxPrice: toEuros(search.maxPriceCents) };
  const filters = {
    searchTerm: search.text,
    categoryEntityIds: search.categoryIds,
    searchSubCategories: true,
    brandEntityIds: search.brandIds,
    price: (price.minPrice ?? price.maxPrice) === undefined ? undefined : price,
  };
  try {
    const page = await storefront(language, searchQuery, {
      filters,
      sort: nativeSorts[search.sort],
      first,
      after,
    });
    const products = page.nodes.flatMap((card) => {
      const product = toProduct(card);
      return product ? [{ ...product, brandId: card.brand?.entityId ?? null }] : [];
    });
    return { products, total: page.total, next: page.next };
  } catch (error) {
    // The complexity formula is not published, so ask for less until it fits.
    if (!(error instanceof QueryTooComplexError) || first === 1) throw error;
    return searchProducts(storefront, language, search, after, Math.floor(first / 2));
  }
}

export async function readProduct(
  storefront: Storefront,
  language: Language,
  id: number,
  cdnUrl: string,
): Promise<ProductDetails | null> {
  const reply = await storefront(language, productQuery, { id });
  const product = reply && toProduct(reply);
  if (!reply || !product) return null;
  const variants = await allNodes(reply.variants, (after) =>
    storefront(language, variantsQuery, { id, after }),
  );
  return {
    ...product,
    storeUrl: reply.storefrontUrl ? reply.storefrontUrl.replace(/\/$/, '') + product.url : null,
    description: sanitiseStoreHtml(reply.description, cdnUrl),
    images: reply.images.nodes.map((picture) => picture.url),
    options: reply.productOptions.nodes.map(toOption),
    variants: variants.map((variant) => toVariant(variant, product)),
  };
}

export async function readSummaries(
  storefront: Storefront,
  language: Language,
  productIds: number[],
): Promise<ProductSummary[]> {
  try {
    const replies = await storefront(language, summariesQuery, { productIds, first: productIds.length });
    return replies.flatMap((reply) => {
      const product = toProduct(reply);
      if (!product) return [];
      const [variant, another] = reply.variants.nodes;
      const requiresOptions = product.requiresOptions || another !== undefined;
      return { ...product, requiresOptions, variantId: variant?.entityId ?? null };
    });
  } catch (error) {
    if (!(error instanceof QueryTooComplexError) || productIds.length === 1) throw error;
    const halves = batchesOf(productIds, Math.ceil(productIds.length / 2));
    return (await mapLimited(halves, 1, (half) => readSummaries(storefront, language, half))).flat();
  }
}

/** Never called with no refs: to the store, an empty list of ids means "everything". */
async function readOfferBatch(
  storefront: Storefront,
  language: Language,
  refs: OfferRef[],
): Promise<(Offer | null)[]> {
  const productIds = [...new Set(refs.map((ref) => ref.productId))];
  const variantIds = refs.flatMap((ref) => ref.variantId ?? []);
  const variantsEach = Math.max(...productIds.map((id) => refs.filter((ref) => ref.productId === id).length));
  try {
    const variables = { productIds, variantIds, variantsEach, withVariants: variantIds.length > 0 };
    const products = await storefront(language, offersQuery, variables);
    return refs.map(({ productId, variantId }) => {
      const product = products.find((candidate) => candidate.entityId === productId);
      return product ? toOffer(product, variantId) : null;
    });
  } catch (error) {
    if (!(error instanceof QueryTooComplexError) || refs.length === 1) throw error;
    return readOffers(storefront, language, refs, Math.ceil(refs.length / 2));
  }
}

export async function readOffers(
  storefront: Storefront,
  language: Language,
  refs: OfferRef[],
  batchSize = maxPageSize,
): Promise<(Offer | null)[]> {
  const batches = await mapLimited(batchesOf(refs, batchSize), 4, (batch) =>
    readOfferBatch(storefront, language, batch),
  );
  return batches.flat();
}
