import { type RequestHandler, Router } from 'express';
import { dateInAthens } from '#shared/calendar';
import { second } from '../../../platform/clock';
import { within } from '../../../platform/deadline';
import type { Platform } from '../../../platform/platform';
import { ProblemError } from '../../../platform/problem';
import { pageLanguageOf } from '../../language';
import type { PreparedBody } from '../../prepared-body';
import type { RateLimits } from '../../rate-limits';
import type { PageRequest } from './document';
import { inlineStylesPath, signedStyles } from './inline-styles';

/** What `http` must ask the features for a page's HTML. Each checks access, and throws the problem. */
export interface ServedPages {
  registry(idOrSlug: string, request: PageRequest): Promise<PreparedBody>;
  invitation(token: string, request: PageRequest): Promise<PreparedBody>;
}

/** With a slow store, a page that shows its loading bar is better than none. */
const patienceMs = 2 * second;

/** A guest's pages as HTML. Whatever it cannot serve goes on to the page that the browser renders, which says why. */
export function servedPagesRouter(platform: Platform, limits: RateLimits, pages: ServedPages): Router {
  const router = Router();
  const serve =
    (kind: keyof ServedPages): RequestHandler =>
    async (request, response, next) => {
      const page = {
        ...pageLanguageOf(request),
        pathname: request.path,
        today: dateInAthens(platform.clock.now()),
      };
      const body = await within(patienceMs, pages[kind](String(request.params.key), page)).catch(
        (error: unknown) => {
          if (!(error instanceof ProblemError))
            platform.log.error({ err: error }, 'A page could not be rendered');
        },
      );
      if (!body) return next('router');
      response.locals.route = 'GET page';
      body.send(request, response.setHeader('Cache-Control', 'private, no-cache'));
    };
  if (platform.config.serverRendering) {
    // The owner's pages under the same address end in a word.
    router.get(/^\/registry\/(?<key>[^/]+)(?:\/\d{0,10})?$/, ...limits.any, serve('registry'));
    router.get('/invitation/:key', ...limits.any, serve('invitation'));
  }
  router.get(inlineStylesPath, ({ query }, response) => {
    const css = signedStyles(platform, query.rules, query.signature);
    response.set('Cache-Control', 'private, max-age=31536000, immutable').type('css').send(css);
  });
  return router;
}
