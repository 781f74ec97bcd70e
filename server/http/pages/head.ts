import { defaultLanguage, type Language, languages, locales } from '#shared/languages';
import { escapeHtml } from '../../platform/escape-html';
import type { Platform } from '../../platform/platform';

/** What robots are told of a page. Without a path it gets no preview. */
export interface PageFacts {
  indexable: boolean;
  path?: string;
  title?: string;
  description?: string;
  image?: string | null;
}

export function pageUrl(siteUrl: string, path: string, language: Language): string {
  return `${siteUrl}${path}${language === defaultLanguage ? '' : `?lang=${language}`}`;
}

const meta = (attribute: string, name: string, content: string | null | undefined): string =>
  content ? `<meta ${attribute}="${name}" content="${escapeHtml(content)}" />` : '';

function addressLinks(siteUrl: string, path: string, language: Language): string[] {
  const href = (to: Language): string => `href="${escapeHtml(pageUrl(siteUrl, path, to))}"`;
  return [
    `<link rel="canonical" ${href(language)} />`,
    ...languages.map((other) => `<link rel="alternate" hreflang="${other}" ${href(other)} />`),
    `<link rel="alternate" hreflang="x-default" ${href(defaultLanguage)} />`,
  ];
}

export function headOf(
  { config: { siteName }, siteUrl }: Platform,
  facts: PageFacts,
  language: Language,
): string {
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
    ...(indexable && path ? addressLinks(siteUrl, path, language) : []),
    ...Object.entries(openGraph ?? {}).map(([name, content]) => meta('property', `og:${name}`, content)),
  ].join('');
}
