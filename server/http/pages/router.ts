import { join } from 'node:path';
import express, { type Request, type Response, Router } from 'express';
import staticCompressed from 'express-static-gzip';
import type { ProblemCode } from '#shared/error-codes';
import type { Language } from '#shared/languages';
import { pagePatterns } from '#shared/paths';
import { packageFiles } from '../../platform/package-info';
import type { Platform } from '../../platform/platform';
import { StoreUnavailableError } from '../../store/errors';
import { languageOf, pageLanguageOf } from '../language';
import type { RateLimits } from '../rate-limits';
import { builtClient, documentOf } from './built-client';
import type { PageFacts } from './head';
import { withRefusal } from './refusal';
import { themeCss } from './theme';

const ownPages = Object.values<string>(pagePatterns)
  .filter((pattern) => pattern !== '/404')
  .map((pattern) => pattern.replace(/\/(:\w+)\?/g, '{/$1}'));

/** What `http` must ask the features in order to describe a page. */
export interface PageSources {
  registry(idOrSlug: string, language: Language): Promise<PageFacts | null>;
  own(path: string, language: Language): PageFacts;
  store(path: string, language: Language): Promise<PageFacts | null>;
}

const unlisted: PageFacts = { indexable: false };

/** The built client. Every page but the desk's is the same document, with its own head and status. */
export function pagesRouter(platform: Platform, limits: RateLimits, sources: PageSources): Router {
  const router = Router();
  const { defaultLanguage } = platform.config.shop;
  const assets = join(packageFiles.client, 'assets');
  router.use(
    '/assets',
    staticCompressed(assets, {
      index: false,
      enableBrotli: true,
      orderPreference: ['br'],
      serveStatic: { immutable: true, maxAge: '1y', fallthrough: false },
    }),
  );
  router.use(express.static(packageFiles.client, { index: false, redirect: false }));

  const theme = themeCss(platform.config.brand.colors);
  router.get('/theme.css', (_request, response) => {
    response.set('Cache-Control', 'no-cache').type('css').send(theme);
  });

  async function send(request: Request, response: Response, status: number, facts: PageFacts): Promise<void> {
    const client = await builtClient();
    const isDesk = /^\/staff(\/|$)/i.test(request.path) && status === 200;
    const { refusal } = response.locals as { refusal?: ProblemCode };
    const document = documentOf(
      isDesk ? client.deskHtml : client.html,
      platform,
      facts,
      languageOf(request, defaultLanguage),
    );
    const html = refusal
      ? withRefusal(document, pageLanguageOf(request, platform.config).language, refusal)
      : document;
    response.locals.route = 'GET page';
    response.status(status).set('Cache-Control', 'no-cache').type('html').send(html);
  }

  const sendUnavailable = (request: Request, response: Response): Promise<void> =>
    send(request, response.set('Retry-After', '60'), 503, unlisted);

  router.get(ownPages, async (request, response) => {
    const language = languageOf(request, defaultLanguage);
    const { registryId, token } = request.params;
    // An earlier router may have refused the request, and left the page to say why.
    if (!registryId)
      return send(
        request,
        response,
        response.statusCode,
        token ? unlisted : sources.own(request.path, language),
      );
    try {
      const facts = await sources.registry(String(registryId), language);
      await send(request, response, facts ? 200 : 404, facts ?? unlisted);
    } catch (error) {
      // While the database is down, the page itself says so in the visitor's language.
      response.locals.error = error;
      await sendUnavailable(request, response);
    }
  });

  router.get('/{*segments}', ...limits.content, async (request, response) => {
    const path = `/${[request.params.segments ?? []].flat().join('/')}`;
    try {
      const facts = await sources.store(path, languageOf(request, defaultLanguage));
      await send(request, response, facts ? 200 : 404, facts ?? unlisted);
    } catch (error) {
      if (!(error instanceof StoreUnavailableError)) throw error;
      await sendUnavailable(request, response);
    }
  });
  return router;
}
