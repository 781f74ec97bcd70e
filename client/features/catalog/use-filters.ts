import { type NavigateOptions, useMatch, useSearchParams } from 'react-router-dom';
import { shopPaths } from '#shared/content-paths';
import type { ProductQuery } from '#shared/contracts/catalog';
import { limits } from '#shared/limits';
import { productSorts } from '#shared/vocabulary';

const views = ['ideas', 'list', 'order'] as const;
export type View = (typeof views)[number];

type Changes = Partial<
  Record<keyof ProductQuery | 'view' | 'replace' | 'product', string | number | undefined>
>;

interface Filters {
  query: ProductQuery;
  isFiltered: boolean;
  /** Undefined for the catalogue. */
  view: View | undefined;
  replacedId: string | null;
  /** The query string that takes the search, the prices and the sort to another category's page. */
  carried: string;
  change: (changes: Changes, options?: NavigateOptions) => void;
  /** Drops the search and the filters, and then makes `changes`. */
  clear: (changes?: Changes, options?: NavigateOptions) => void;
}

const carriedNames = ['search', 'minPriceCents', 'maxPriceCents', 'sort'];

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

  const change: Filters['change'] = (changes, options) => {
    const next = new URLSearchParams(parameters);
    for (const [filter, value] of Object.entries(changes)) {
      const name = filter === 'search' ? searchName : filter;
      if (value === undefined || value === '') next.delete(name);
      else next.set(name, String(value));
    }
    if (next.toString() !== parameters.toString()) setParameters(next, options);
  };

  return {
    query: { ...narrowing, sort: productSorts.find((sort) => sort === parameters.get('sort')) ?? 'featured' },
    isFiltered: Object.values(narrowing).some((value) => value !== undefined),
    view: views.find((view) => view === parameters.get('view')),
    replacedId: parameters.get('replace'),
    carried: new URLSearchParams([...parameters].filter(([name]) => carriedNames.includes(name))).toString(),
    change,
    clear: (changes, options) =>
      change(
        { ...Object.fromEntries(Object.keys(narrowing).map((name) => [name, undefined])), ...changes },
        options,
      ),
  };
}
