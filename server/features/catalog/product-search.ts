import { z } from 'zod';
import type { Product, ProductQuery } from '#shared/contracts/catalog';
import type { Language } from '#shared/languages';
import { decodeCursor, encodeCursor } from '#server/platform/cursor';
import { invalidField } from '#server/platform/problem';
import type { FoundProducts, ProductSearch } from '#server/store/store';
import type { Catalog } from './catalog';
import { categoriesNamed, findCategory } from './categories';
import { departmentsOf } from './collections';
import { brandRun, plainRun, type Run, type RunStart } from './product-runs';

const defaultPageSize = 24;
/** After this many of the store's replies a page ends, however short it is. Narrowing one window of brands can take eight more. */
const maxRepliesPerPage = 12;
/** Above any standard rate of VAT. */
const highestTaxMultiplier = 1.3;

/** Each try is a call to the store. */
const mostNearTries = 3;
const mostNear = 4;

interface ProductPage {
  items: Product[];
  nextCursor: string | null;
  matchesGiftCard?: boolean;
}

const position = z.object({ brand: z.int().min(0), after: z.string().nullable(), skip: z.int().min(0) });

async function runReader(
  catalog: Catalog,
  language: Language,
  { search: text, category, minPriceCents, maxPriceCents, sort }: ProductQuery,
  replies: { count: number },
): Promise<((start: RunStart) => Promise<Run>) | null> {
  const tree = await catalog.categories(language);
  const chosen = category === undefined ? undefined : findCategory(tree, category);
  if (category !== undefined && !chosen) throw invalidField('category', 'invalid');
  if (tree.length === 0) return null;

  const byBrand = sort === 'brand-asc' || sort === 'brand-desc';
  // A brand sort takes several replies, which all prices up to the same power of two can share.
  const coarse = (round: (value: number) => number, cents: number): number =>
    round(byBrand ? 2 ** round(Math.log2(cents)) : cents);
  const search: ProductSearch = {
    text: text || undefined,
    categoryIds: (chosen ? [chosen] : tree).map(({ id }) => id),
    // Wide enough whether the store compares net or gross; the exact bounds are applied to its reply.
    minPriceCents: minPriceCents ? coarse(Math.floor, minPriceCents / highestTaxMultiplier) : undefined,
    maxPriceCents: maxPriceCents && coarse(Math.ceil, maxPriceCents),
    sort: byBrand ? 'name' : (sort ?? (text ? 'relevance' : 'featured')),
  };
  // The store searches products only, so a word such as "toys" that finds none is tried as a category's name.
  const named = categoriesNamed(chosen ? [chosen] : departmentsOf(tree), text ?? '');
  if (named.length > 0 && (await catalog.search(language, search, null)).products.length === 0) {
    search.text = undefined;
    search.categoryIds = named.map(({ id }) => id);
    if (search.sort === 'relevance') search.sort = 'featured';
  }
  const find = (brandIds: number[] | undefined, after: string | null): Promise<FoundProducts> => {
    replies.count += 1;
    return catalog.search(language, { ...search, brandIds }, after);
  };
  if (!byBrand) return (start) => plainRun(find, start);

  const brands = await catalog.brands(language);
  const inOrder = sort === 'brand-asc' ? brands : brands.toReversed();
  return (start) => brandRun(find, inOrder, start);
}

async function pageOfProducts(
  catalog: Catalog,
  language: Language,
  query: ProductQuery,
): Promise<ProductPage> {
  const { minPriceCents = 0, maxPriceCents = Infinity, limit = defaultPageSize, cursor } = query;
  let at = cursor ? decodeCursor(cursor, position) : { brand: 0, after: null, skip: 0 };
  const replies = { count: 0 };
  const readRun = await runReader(catalog, language, query, replies);
  const items: Product[] = [];
  if (!readRun) return { items, nextCursor: null };
  let matchesGiftCard: true | undefined;

  while (replies.count < maxRepliesPerPage) {
    const run = await readRun(at);
    if (run.products.some(({ id }) => catalog.isGiftCard(id))) matchesGiftCard = true;
    const matches = run.products
      .filter(
        ({ id, priceCents }) =>
          !catalog.carriesMoney(id) && priceCents >= minPriceCents && priceCents <= maxPriceCents,
      )
      .slice(at.skip);
    const taken = matches.slice(0, limit - items.length);
    items.push(...taken);
    if (taken.length < matches.length)
      return { items, matchesGiftCard, nextCursor: encodeCursor({ ...at, skip: at.skip + taken.length }) };
    if (!run.next) return { items, matchesGiftCard, nextCursor: null };
    at = { ...run.next, skip: 0 };
  }
  return { items, matchesGiftCard, nextCursor: encodeCursor(at) };
}

/** Its longest words alone, without the last letters, in which Greek endings and plurals differ. */
function looserSearches(text: string): string[] {
  const words = (text.match(/\p{L}{3,}/gu) ?? []).sort((a, b) => b.length - a.length);
  const stems = words.map((word) => word.slice(0, Math.max(4, word.length - 2)));
  return [...new Set(stems)].slice(0, mostNearTries);
}

export async function listProducts(
  catalog: Catalog,
  language: Language,
  query: ProductQuery,
): Promise<ProductPage & { near?: Product[] }> {
  const page = await pageOfProducts(catalog, language, query);
  const isFruitless = page.items.length === 0 && !page.nextCursor && !page.matchesGiftCard && !query.cursor;
  if (!isFruitless || !query.search || !query.near) return page;
  for (const search of looserSearches(query.search)) {
    const { items } = await pageOfProducts(catalog, language, { search, limit: mostNear });
    if (items.length > 0) return { ...page, near: items };
  }
  return { ...page, near: [] };
}
