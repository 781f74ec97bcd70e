import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { sameSecret } from '../../../platform/ids';
import type { Context } from '../../../platform/platform';
import { ProblemError } from '../../../platform/problem';
import { keyedHash } from '../../../platform/secrets';

// The content policy refuses style attributes in HTML, though not those that React sets by script. So a served page's
// go into a style sheet. Its address holds its rules, signed, so that any replica can serve it and nobody can forge one.

export const inlineStylesPath = '/inline-styles.css';

const entities: Record<string, string> = { '&quot;': '"', '&#x27;': "'", '&amp;': '&' };

const signatureOf = (ctx: Context, rules: string): string => keyedHash(ctx, `styles:${rules}`);

/** React escapes every quote in text, so only a real attribute matches. */
export function extractStyles(ctx: Context, html: string): { html: string; sheetUrl: string } {
  const styles: string[] = [];
  const bare = html.replace(
    / style="([^"]*)"/g,
    (_attribute, style: string) =>
      ` data-style="${styles.includes(style) ? styles.indexOf(style) : styles.push(style) - 1}"`,
  );
  const css = styles
    .map(
      (style, index) =>
        `#root [data-style="${index}"]{${style.replace(/&(?:quot|#x27|amp);/g, (entity) => entities[entity] ?? '')}}`,
    )
    .join('');
  const rules = deflateRawSync(css).toString('base64url');
  return {
    html: bare,
    sheetUrl: `${inlineStylesPath}?rules=${rules}&amp;signature=${signatureOf(ctx, rules)}`,
  };
}

export function signedStyles(ctx: Context, rules: unknown, signature: unknown): Buffer {
  const isOurs =
    typeof rules === 'string' &&
    typeof signature === 'string' &&
    sameSecret(signature, signatureOf(ctx, rules));
  if (!isOurs) throw new ProblemError('not_found');
  return inflateRawSync(Buffer.from(rules, 'base64url'));
}
