import { Router } from 'express';
import { embedBase } from '#shared/facade';
import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { languageOf } from '#server/http/language';
import type { RateLimits } from '#server/http/rate-limits';
import { allowFraming } from '#server/http/security-headers';
import { ProblemError } from '#server/platform/problem';
import { authorizeRegistry } from '../../registries/access';
import { isOpen, publicPath } from '../../registries/rules';
import { viewItems } from '../items';
import { embedCss, type EmbeddedList, embedPage } from './page';

/** Always as an anonymous guest, whoever is looking. */
async function embeddedList(
  ctx: AppContext,
  idOrSlug: string,
  language: Language,
): Promise<EmbeddedList | null> {
  try {
    const registry = await authorizeRegistry(ctx.db, idOrSlug, null, 'viewer');
    return {
      name: registry.name,
      path: publicPath(registry),
      isOpen: isOpen(registry, ctx.clock.now()),
      items: await viewItems(ctx, registry.id, { language, isOwner: false }),
    };
  } catch (error) {
    if (error instanceof ProblemError) return null;
    throw error;
  }
}

export function embedRouter(ctx: AppContext, limits: RateLimits): Router {
  const router = Router();
  router.get(`${embedBase}.css`, (_request, response) => {
    response.set('Cache-Control', 'max-age=3600').type('css').send(embedCss);
  });
  router.get(`${embedBase}/:id`, ...limits.any, allowFraming(ctx), async (request, response) => {
    const language = languageOf(request, ctx.config.shop.defaultLanguage);
    const list = await embeddedList(ctx, String(request.params.id), language);
    response.locals.route = 'GET embed';
    response
      .status(list ? 200 : 404)
      .set('Cache-Control', 'no-cache')
      .type('html')
      .send(embedPage(list, language));
  });
  return router;
}
