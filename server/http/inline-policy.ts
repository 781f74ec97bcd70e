import { createHash } from 'node:crypto';
import type { Response } from 'express';

/** How the content policy names a `<style>` with this text. */
export const styleSource = (css: string): string =>
  `'sha256-${createHash('sha256').update(css).digest('base64')}'`;

export function allowStyle(response: Response, source: string): void {
  const policy = String(response.getHeader('Content-Security-Policy')).replace(
    /style-src [^;]*/,
    // A hash would switch off the 'unsafe-inline' that a shop's chat widget needs.
    (directive) => (directive.includes("'unsafe-inline'") ? directive : `${directive} ${source}`),
  );
  response.setHeader('Content-Security-Policy', policy);
}
