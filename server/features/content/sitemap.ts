import { shopPaths, starterListsPath } from '#shared/content-paths';
import { defaultLanguage, languages } from '#shared/languages';
import { paths } from '#shared/paths';
import { pageUrl } from '#server/http/pages/head';
import { escapeHtml } from '#server/platform/escape-html';
import { flatten } from '../catalog/categories';
import type { Content } from './content';

const maxPostPages = 20;

/** Those of our own pages that are worth a search engine's while. */
export const indexedOwnPaths: string[] = [
  paths.home,
  paths.findRegistry,
  paths.shop,
  shopPaths.registryProducts,
];

async function postPaths(content: Content): Promise<string[]> {
  const found: string[] = [];
  let after: string | null = null;
  for (let page = 0; page < maxPostPages && (page === 0 || after); page++) {
    const { posts, next } = await content.posts(defaultLanguage, 50, after);
    found.push(...posts.map(({ path }) => path));
    after = next;
  }
  return found;
}

/** Registries are left out: their owners asked to be found by guests, not to be listed. */
export async function sitemap(content: Content): Promise<string> {
  const { catalog } = content.ctx;
  const [tree, { pages, blogPath }, posts] = await Promise.all([
    catalog.categories(defaultLanguage),
    content.index(defaultLanguage),
    postPaths(content),
  ]);
  const storePaths = [
    ...pages.filter((page) => content.isAdvertised(page)),
    ...flatten(tree.filter(({ path }) => path !== starterListsPath)),
  ].map(({ path }) => path);
  const entries = [
    ...new Set([...indexedOwnPaths, ...storePaths, ...(blogPath ? [blogPath] : []), ...posts]),
  ].flatMap((path) => {
    const urls = languages.map((language) => [language, escapeHtml(pageUrl(content.ctx, path, language))]);
    const alternates = urls
      .map(([language, url]) => `<xhtml:link rel="alternate" hreflang="${language}" href="${url}"/>`)
      .join('');
    return urls.map(([, url]) => `<url><loc>${url}</loc>${alternates}</url>`);
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
${entries.join('\n')}
</urlset>
`;
}

/** Private pages say `noindex` themselves, which a robot can read only if it may fetch them. */
export function robotsText(siteUrl: string): string {
  return `User-agent: *\nDisallow: /demo-store/\nDisallow: ${shopPaths.productSearch}\n\nSitemap: ${siteUrl}/sitemap.xml\n`;
}
