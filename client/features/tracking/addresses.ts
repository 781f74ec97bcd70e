import { matchPath } from 'react-router-dom';
import { pagePatterns, paths } from '#shared/paths';
import { createStore } from '#client/lib/store';

const { home, shop, registryProducts, productSearch, cart, findRegistry, search, registry } = pagePatterns;
const ownOpenPages: string[] = [home, shop, registryProducts, productSearch, cart, findRegistry, search];

/** The slugs that this document has seen to be public lists'. Any other name in such an address may be a key. */
export const publicSlugs = createStore<string[]>([]);

function ownPageAt(pathname: string): string | undefined {
  return Object.values<string>(pagePatterns).find((pattern) => matchPath(pattern, pathname));
}

/** The id or slug in the address of a list's page for guests. */
export function listNamedBy(pathname: string): string | undefined {
  return ownPageAt(pathname) === registry ? matchPath(registry, pathname)?.params.registryId : undefined;
}

/** A link that was cut short or mistyped matches no page, and may still hold a key. */
const keyedPath = /^\/+(registry|invitation|unsubscribe|thank-you|wishes|promise|transfer)\//i;
const personalQuery = /[?&](email|code|token|redirect)=|@|%40|(registry|invitation)(\/|%2F)/i;

/**
 * Other companies' scripts read the address and the page for themselves, so they run only in the shop
 * window: the home page, the catalogue, the store's content, the cart, the registry search and public lists.
 */
export function isOpenAddress({ pathname, search: query }: { pathname: string; search: string }): boolean {
  if (personalQuery.test(query)) return false;
  const list = listNamedBy(pathname);
  if (list) return publicSlugs.get().includes(list);
  const page = ownPageAt(pathname);
  return page ? ownOpenPages.includes(page) : !keyedPath.test(pathname);
}

/** One of the site's own pages is reported by its pattern, such as `/registry/:registryId/add`. */
export function reportedPath(pathname: string): string {
  return (
    ownPageAt(pathname)?.replace(/\/:\w+\?/, '') ?? (keyedPath.test(pathname) ? paths.notFound : pathname)
  );
}
