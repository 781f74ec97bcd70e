import { paths } from '#shared/paths';

const anyOrigin = 'https://site.invalid';

/** The `redirect` parameter if it is a path on this site, otherwise the home page. */
export function returnAddress(search: string): string {
  const wanted = new URLSearchParams(search).get('redirect');
  if (!wanted?.startsWith('/')) return paths.home;
  try {
    // Parsing as a browser does sees through backslashes, tabs and dot segments.
    const url = new URL(wanted, anyOrigin);
    const isOurs = url.origin === anyOrigin && !url.pathname.startsWith('//');
    return isOurs ? url.pathname + url.search + url.hash : paths.home;
  } catch {
    return paths.home;
  }
}

export function withReturnAddress(page: string, address: string): string {
  return address === paths.home ? page : `${page}?redirect=${encodeURIComponent(address)}`;
}
