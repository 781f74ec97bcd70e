import { GraphQLError } from 'graphql';
import { brands, categories } from '../catalogue/index';
import { keywordsOf } from '../catalogue/keywords';
import type { DemoProduct } from '../catalogue/types';
import { toCents } from '../shop/money';
import { sellingPrice } from '../shop/products';
import type { Language } from '../shop/records';
import { passes, type IdFilter } from './connection';

type Sort =
  | 'A_TO_Z'
  | 'Z_TO_A'
  | 'BEST_REVIEWED'
  | 'BEST_SELLING'
  | 'FEATURED'
  | 'HIGHEST_PRICE'
  | 'LOWEST_PRICE'
  | 'NEWEST'
  | 'RELEVANCE';
type Comparison = (a: DemoProduct, b: DemoProduct) => number;

export interface SearchArguments {
  filters: {
    searchTerm?: string | null;
    price?: { minPrice?: number | null; maxPrice?: number | null } | null;
    categoryEntityId?: number | null;
    categoryEntityIds?: IdFilter;
    searchSubCategories?: boolean | null;
    brandEntityIds?: IdFilter;
    isFeatured?: boolean | null;
  };
  sort?: Sort | null;
}

function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ς', 'σ');
}

function searchableText(product: DemoProduct, language: Language): string {
  const brand = brands.find(({ id }) => id === product.brandId);
  return fold(
    `${product.name[language]} ${brand?.name ?? ''} ${product.sku} ${keywordsOf(product)?.[language] ?? ''}`,
  );
}

function withDescendants(categoryId: number): number[] {
  const children = categories.filter(({ parentId }) => parentId === categoryId);
  return [categoryId, ...children.flatMap(({ id }) => withDescendants(id))];
}

function comparison(sort: Sort, words: string[], language: Language): Comparison {
  const byName: Comparison = (a, b) => a.name[language].localeCompare(b.name[language], language);
  const bySales: Comparison = (a, b) => b.unitsSold - a.unitsSold;
  const wordsInName = (product: DemoProduct): number =>
    words.filter((word) => fold(product.name[language]).includes(word)).length;
  const comparisons: Record<Sort, Comparison> = {
    A_TO_Z: byName,
    Z_TO_A: (a, b) => byName(b, a),
    BEST_REVIEWED: bySales,
    BEST_SELLING: bySales,
    FEATURED: (a, b) => Number(b.featured) - Number(a.featured),
    HIGHEST_PRICE: (a, b) => sellingPrice(b) - sellingPrice(a),
    LOWEST_PRICE: (a, b) => sellingPrice(a) - sellingPrice(b),
    NEWEST: (a, b) => b.id - a.id,
    RELEVANCE: (a, b) => wordsInName(b) - wordsInName(a),
  };
  return comparisons[sort];
}

export function searchProducts(
  products: DemoProduct[],
  { filters, sort }: SearchArguments,
  language: Language,
): DemoProduct[] {
  const { price, brandEntityIds, isFeatured } = filters;
  const words = fold(filters.searchTerm ?? '')
    .split(/\s+/)
    .filter(Boolean);
  const named = [filters.categoryEntityId ?? [], filters.categoryEntityIds ?? []].flat();
  const categoryIds = filters.searchSubCategories ? named.flatMap(withDescendants) : named;
  if (!words.length && !named.length && !brandEntityIds?.length && !price && !isFeatured) {
    throw new GraphQLError('At least one filter must be given.');
  }
  const minCents = toCents(price?.minPrice ?? 0);
  const maxCents = toCents(price?.maxPrice ?? Infinity);
  return products
    .filter((product) => !categoryIds.length || product.categoryIds.some((id) => categoryIds.includes(id)))
    .filter((product) => passes(brandEntityIds, product.brandId) && (!isFeatured || product.featured))
    .filter((product) => sellingPrice(product) >= minCents && sellingPrice(product) <= maxCents)
    .filter((product) => words.every((word) => searchableText(product, language).includes(word)))
    .sort(comparison(sort ?? 'RELEVANCE', words, language));
}
