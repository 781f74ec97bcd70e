import { useMatch, useSearchParams } from 'react-router-dom';
import { shopPaths } from '#shared/content-paths';
import type { ProductQuery } from '#shared/contracts/catalog';
import { limits } from '#shared/limits';
import { productSorts } from '#shared/vocabulary';

type Changes = Partial<Record<keyof ProductQuery | 'view', string | number | undefined>>;

interface Filters {
  query: ProductQuery;
  isFiltered: boolean;
  showsList: boolean;
  change: (changes: Changes) => void;
  clear: () => void;
}

function centsOf(text: string | null): number | undefined {
  return text && /^\d+$/.test(text) ? Math.min(Number(text), limits.amountCents.max) : undefined;
}

/** The filters live in the address, so that reload and Back keep them. */
export function useFilters(): Filters {
  const [parameters, setParameters] = useSearchParams();
  const searchName = useMatch(shopPaths.productSearch) ? 'search_query' : 'search';
  const typed = parameters.get(searchName)?.trim().slice(0, limits.productSearch.max);
  const narrowing = {
    search: typed === '' ? undefined : typed,
    category: parameters.get('category') ?? undefined,
    minPriceCents: centsOf(parameters.get('minPriceCents')),
    maxPriceCents: centsOf(parameters.get('maxPriceCents')),
  };

  const change = (changes: Changes): void => {
    const next = new URLSearchParams(parameters);
    for (const [filter, value] of Object.entries(changes)) {
      const name = filter === 'search' ? searchName : filter;
      if (value === undefined || value === '') next.delete(name);
      else next.set(name, String(value));
    }
    if (next.toString() !== parameters.toString()) setParameters(next);
  };

  return {
    query: { ...narrowing, sort: productSorts.find((sort) => sort === parameters.get('sort')) ?? 'featured' },
    isFiltered: Object.values(narrowing).some((value) => value !== undefined),
    showsList: parameters.get('view') === 'list',
    change,
    clear: () => change(Object.fromEntries(Object.keys(narrowing).map((name) => [name, undefined]))),
  };
}
