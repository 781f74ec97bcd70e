import { type Language, languages, locales } from '#shared/languages';
import { escapeHtml } from '../../platform/escape-html';
import type { Context } from '../../platform/platform';

/** What robots are told of a page. Without a path it gets no preview. */
export interface PageFacts {
  indexable: boolean;
  path?: string;
  title?: string;
  description?: string;
  image?: string | null;
}

export function pageUrl({ siteUrl, config }: Context, path: string, language: Language): string {
  return `${siteUrl}${path}${language === config.shop.defaultLanguage ? '' : `?lang=${language}`}`;
}

const meta = (attribute: string, name: string, content: string | null | undefined): string =>
  content ? `<meta ${attribute}="${name}" content="${escapeHtml(content)}" />` : '';

function addressLinks(ctx: Context, path: string, language: Language): string[] {
  const href = (to: Language): string => `href="${escapeHtml(pageUrl(ctx, path, to))}"`;
  return [
    `<link rel="canonical" ${href(language)} />`,
    ...languages.map((other) => `<link rel="alternate" hreflang="${other}" ${href(other)} />`),
    `<link rel="alternate" hreflang="x-default" ${href(ctx.config.shop.defaultLanguage)} />`,
  ];
}

export function headOf(ctx: Context, facts: PageFacts, language: Language): string {
  const { siteUrl } = ctx;
  const { siteName } = ctx.config;
  const { indexable, path, title, description, image } = facts;
  const openGraph = path && {
    title: title ?? siteName,
    description,
    url: `${siteUrl}${path}?lang=${language}`,
    image,
    type: 'website',
    site_name: siteName,
    locale: locales[language].replace('-', '_'),
  };
  return [
    `<title>${escapeHtml(title ? `${title} · ${siteName}` : siteName)}</title>`,
    meta('name', 'description', description),
    meta('name', 'robots', indexable ? null : 'noindex'),
    meta('name', 'twitter:card', path && image && 'summary_large_image'),
    ...(indexable && path ? addressLinks(ctx, path, language) : []),
    ...Object.entries(openGraph ?? {}).map(([name, content]) => meta('property', `og:${name}`, content)),
  ].join('');
}
