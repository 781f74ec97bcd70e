import type { FoundRegistry, RegistryQuery } from '#shared/contracts/search';
import { request } from '#client/lib/api/request';
import { type Paging, usePages } from '#client/lib/api/use-pages';

const route = 'GET /registries';
const pageSize = 12;

export function useRegistrySearch(
  search: RegistryQuery,
): Paging & { registries: FoundRegistry[] | undefined } {
  const { pages, ...paging } = usePages([route], { ...search, limit: pageSize }, (query) =>
    request(route, { query }),
  );
  return { ...paging, registries: pages?.flatMap((page) => page.items) };
}
