import sanitizeHtml from 'sanitize-html';

/** Keeps the text formatting and links of HTML that the store's staff wrote. A page has one h1, and it is ours. */
export function sanitiseStoreHtml(html: string): string {
  return sanitizeHtml(html, {
    allowedAttributes: {
      a: ['href', 'rel'],
      td: ['colspan', 'rowspan'],
      th: ['colspan', 'rowspan', 'scope'],
    },
    allowedSchemes: ['http', 'https', 'mailto', 'tel'],
    transformTags: { h1: 'h2', a: sanitizeHtml.simpleTransform('a', { rel: 'noreferrer' }) },
  });
}
