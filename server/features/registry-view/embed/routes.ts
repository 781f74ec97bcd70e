import { Router } from 'express';
import { embedBase } from '#shared/facade';
import type { Language } from '#shared/languages';
import { languageOf } from '#server/http/language';
import type { RateLimits } from '#server/http/rate-limits';
import { allowFraming } from '#server/http/security-headers';
import { ProblemError } from '#server/platform/problem';
import type { Shop } from '../../catalog/catalog';
import { admit } from '../../registries/access';
import { isOpen, publicPath } from '../../registries/rules';
import { viewItems } from '../items';
import { embedCss, type EmbeddedList, embedPage } from './page';

/** Always as an anonymous guest, whoever is looking. */
async function embeddedList(shop: Shop, idOrSlug: string, language: Language): Promise<EmbeddedList | null> {
  try {
    const registry = await admit(shop.db, idOrSlug, null, 'viewer');
    return {
      name: registry.name,
      path: publicPath(registry),
      isOpen: isOpen(registry, shop.clock.now()),
      items: await viewItems(shop, registry.id, { language, isOwner: false }),
    };
  } catch (error) {
    if (error instanceof ProblemError) return null;
    throw error;
  }
}

export function embedRouter(shop: Shop, limits: RateLimits): Router {
  const router = Router();
  router.get(`${embedBase}.css`, (_request, response) => {
    response.set('Cache-Control', 'max-age=3600').type('css').send(embedCss);
  });
  router.get(`${embedBase}/:id`, ...limits.any, allowFraming(shop), async (request, response) => {
    const language = languageOf(request);
    const list = await embeddedList(shop, String(request.params.id), language);
    response.locals.route = 'GET embed';
    response
      .status(list ? 200 : 404)
      .set('Cache-Control', 'no-cache')
      .type('html')
      .send(embedPage(list, language));
  });
  return router;
}
