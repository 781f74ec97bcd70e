import { matchPath } from 'react-router-dom';
import { pagePatterns, paths } from '#shared/paths';

const { home, shop, registryProducts, productSearch, cart } = pagePatterns;
const ownOpenPages: string[] = [home, shop, registryProducts, productSearch, cart];

function ownPageAt(pathname: string): string | undefined {
  return Object.values<string>(pagePatterns).find((pattern) => matchPath(pattern, pathname));
}

/** A link that was cut short or mistyped matches no page, and may still hold a key. */
const keyedPath = /^\/+(registry|invitation|unsubscribe)\//i;
const personalQuery = /[?&](email|code|token|redirect)=|@|%40/i;

/**
 * Other companies' scripts read the address and the page for themselves, so they run only in the shop
 * window: the home page, the catalogue, the store's content and the cart.
 */
export function isOpenAddress({ pathname, search }: { pathname: string; search: string }): boolean {
  const page = ownPageAt(pathname);
  return (page ? ownOpenPages.includes(page) : !keyedPath.test(pathname)) && !personalQuery.test(search);
}

/** One of the site's own pages is reported by its pattern, such as `/registry/:registryId/add`. */
export function reportedPath(pathname: string): string {
  return (
    ownPageAt(pathname)?.replace(/\/:\w+\?/, '') ?? (keyedPath.test(pathname) ? paths.notFound : pathname)
  );
}
