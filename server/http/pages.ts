import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import express, { Router } from 'express';
import { pagePatterns } from '#shared/paths';
import { escapeHtml } from '../platform/escape-html';
import { packageFiles } from '../platform/package-info';
import type { Platform } from '../platform/platform';
import { languageOf } from './language';

const knownPages = Object.values<string>(pagePatterns)
  .filter((pattern) => pattern !== '/404')
  .map((pattern) => pattern.replace(/\/(:\w+)\?/g, '{/$1}'));

/** The built client. Every page is the same document; an unknown path gets it with status 404. */
export function pagesRouter({ config }: Platform): Router {
  const router = Router();
  const assets = join(packageFiles.client, 'assets');
  router.use(
    '/assets',
    express.static(assets, { immutable: true, maxAge: '1y', fallthrough: false, index: false }),
  );
  router.use(express.static(packageFiles.client, { index: false, redirect: false }));

  const page =
    (status: number): express.RequestHandler =>
    async (request, response) => {
      const html = (await readFile(join(packageFiles.client, 'index.html'), 'utf8'))
        .replace(/<html lang="\w+"/, `<html lang="${languageOf(request)}"`)
        .replace(/<title>.*<\/title>/, () => `<title>${escapeHtml(config.siteName)}</title>`);
      response.locals.route = 'GET page';
      response.status(status).set('Cache-Control', 'no-cache').type('html').send(html);
    };
  router.get(knownPages, page(200));
  router.get('/{*anything}', page(404));
  return router;
}
