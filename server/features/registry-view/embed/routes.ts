import { type RequestHandler, Router } from 'express';
import { embedBase, embedScripts } from '#shared/facade';
import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { keepHostPage } from '#server/http/cookies';
import { allowStyle, styleSource } from '#server/http/inline-policy';
import { languageOf } from '#server/http/language';
import type { RateLimits } from '#server/http/rate-limits';
import { allowFraming } from '#server/http/security-headers';
import { ProblemError } from '#server/platform/problem';
import { authorizeRegistry } from '../../registries/access';
import { findRegistryAccess } from '../../registries/queries';
import { isOpen, publicPath } from '../../registries/rules';
import { viewItems } from '../items';
import { embedCss } from './look';
import { type EmbeddedList, embedPage } from './page';
import { returnUrlIn } from './return-url';
import { frameScript, hostScript } from './scripts';

/** Always as an anonymous guest, whoever is looking. */
async function embeddedList(
  ctx: AppContext,
  idOrSlug: string,
  language: Language,
  returnUrl: string | null,
): Promise<EmbeddedList | null> {
  try {
    const registry = await authorizeRegistry(ctx.db, idOrSlug, null, 'viewer');
    return {
      name: registry.name,
      path: publicPath(registry),
      isOpen: isOpen(registry, ctx.clock.now()),
      items: await viewItems(ctx, registry.id, { language, isOwner: false }),
      returnUrl,
    };
  } catch (error) {
    if (error instanceof ProblemError) return null;
    throw error;
  }
}

function sendScript(script: string): RequestHandler {
  return (_request, response) => {
    response.set({ 'Cache-Control': 'max-age=3600', 'Cross-Origin-Resource-Policy': 'cross-origin' });
    response.type('js').send(script);
  };
}

export function embedRouter(ctx: AppContext, limits: RateLimits): Router {
  const router = Router();
  router.get(embedScripts.host, sendScript(hostScript));
  router.get(embedScripts.frame, sendScript(frameScript));
  router.get(`${embedBase}/:id`, ...limits.any, allowFraming(ctx), async (request, response) => {
    const language = languageOf(request, ctx.config.shop.defaultLanguage);
    const returnUrl = await returnUrlIn(ctx.db, request.query);
    const list = await embeddedList(ctx, String(request.params.id), language, returnUrl);
    const css = embedCss(request.query, ctx.config.brand.colors.primary);
    allowStyle(response, styleSource(css));
    response.locals.route = 'GET embed';
    response
      .status(list ? 200 : 404)
      .set('Cache-Control', 'no-cache')
      .type('html')
      .send(embedPage(list, language, css));
  });
  return router;
}

/** Notes the host's page when a guest follows one of the embed's links. It is kept out of a list's HTML, which all guests share. */
export function arrivalRouter(ctx: AppContext, limits: RateLimits): Router {
  const onlyWithReturn: RequestHandler = (request, _response, next) =>
    next(request.url.includes('returnUrl=') ? undefined : 'router');
  return Router().use('/registry/:id', onlyWithReturn, ...limits.content, async (request, response, next) => {
    const url = await returnUrlIn(ctx.db, request.query);
    const registry = url && (await findRegistryAccess(ctx.db, String(request.params.id)));
    if (registry) keepHostPage(ctx, request, response, { registryId: registry.id, url });
    next();
  });
}
