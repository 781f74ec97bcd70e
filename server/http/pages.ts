import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import express, { Router } from 'express';
import { type Language, locales } from '#shared/languages';
import { pagePatterns } from '#shared/paths';
import { escapeHtml } from '../platform/escape-html';
import { packageFiles } from '../platform/package-info';
import type { Platform } from '../platform/platform';
import { languageOf } from './language';

const knownPages = Object.values<string>(pagePatterns)
  .filter((pattern) => pattern !== '/404')
  .map((pattern) => pattern.replace(/\/(:\w+)\?/g, '{/$1}'));

/** What robots are told of a page. */
export interface PageFacts {
  indexable: boolean;
  preview?: { title: string; description: string; url: string; image: string | null };
}

type DescribeRegistry = (idOrSlug: string, language: Language) => Promise<PageFacts>;

function headOf(siteName: string, { indexable, preview }: PageFacts, language: Language): string {
  const openGraph = preview && {
    ...preview,
    type: 'website',
    site_name: siteName,
    locale: locales[language].replace('-', '_'),
  };
  return [
    `<title>${escapeHtml(preview ? `${preview.title} · ${siteName}` : siteName)}</title>`,
    ...(indexable ? [] : ['<meta name="robots" content="noindex" />']),
    ...Object.entries(openGraph ?? {}).flatMap(([name, content]) =>
      content ? `<meta property="og:${name}" content="${escapeHtml(content)}" />` : [],
    ),
  ].join('');
}

/** The built client. Every page is the same document; an unknown path gets it with status 404. */
export function pagesRouter({ config }: Platform, describeRegistry: DescribeRegistry): Router {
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
      const language = languageOf(request);
      const { registryId, token } = request.params;
      const facts = registryId ? await describeRegistry(String(registryId), language) : { indexable: !token };
      const html = (await readFile(join(packageFiles.client, 'index.html'), 'utf8'))
        .replace(/<html lang="\w+"/, `<html lang="${language}"`)
        .replace(/<title>.*<\/title>/, () => headOf(config.siteName, facts, language));
      response.locals.route = 'GET page';
      response.status(status).set('Cache-Control', 'no-cache').type('html').send(html);
    };
  router.get(knownPages, page(200));
  router.get('/{*anything}', page(404));
  return router;
}
