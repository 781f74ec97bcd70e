import sanitizeHtml from 'sanitize-html';

const storePicture = /^https:\/\/[\w.-]+\.bigcommerce\.com\//;

/** The page editor saves uploads under the storefront's own address, or with no address, which would mean ours. */
const upload = /^(?:(?:https?:)?\/\/[\w-]+\.mybigcommerce\.com)?(?=\/(?:content|product_images)\/)/i;

/**
 * Keeps the text formatting, links and pictures of HTML that the store's staff wrote. A page has one h1, and it is
 * ours. Pictures from elsewhere go, since the content policy would refuse them.
 */
export function sanitiseStoreHtml(html: string, cdnUrl: string): string {
  const onCdn = (url: string): string => url.trim().replace(upload, cdnUrl);
  const isStorePicture = (url = ''): boolean => storePicture.test(url) || url.startsWith(`${cdnUrl}/`);
  return sanitizeHtml(html, {
    allowedTags: [...sanitizeHtml.defaults.allowedTags, 'img'],
    allowedAttributes: {
      a: ['href', 'rel'],
      img: ['src', 'alt'],
      td: ['colspan', 'rowspan'],
      th: ['colspan', 'rowspan', 'scope'],
    },
    allowedSchemes: ['http', 'https', 'mailto', 'tel'],
    exclusiveFilter: ({ tag, attribs }) => tag === 'img' && !isStorePicture(attribs.src),
    transformTags: {
      h1: 'h2',
      a: (tagName, { href }) => ({
        tagName,
        attribs: { ...(href && { href: onCdn(href) }), rel: 'noreferrer' },
      }),
      img: (tagName, attribs) => ({
        tagName,
        attribs: { alt: '', ...attribs, src: onCdn(attribs.src ?? '') },
      }),
    },
  });
}

const escaped: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"' };

/** The opening words, cut between two of them. */
export function plainTextOf(html: string, maxLength: number): string {
  const spaced = html.replace(/<(?=\/(p|li|h\d|div|td)>|br)/gi, ' <');
  const text = sanitizeHtml(spaced, { allowedTags: [] })
    .replace(/&(amp|lt|gt|quot);/g, (entity) => escaped[entity] ?? entity)
    .replace(/\s+/g, ' ')
    .trim();
  return text.length <= maxLength ? text : `${text.slice(0, maxLength).replace(/[\s,.;:]+\S*$/, '')}…`;
}
