import express, { type RequestHandler, Router } from 'express';
import { z } from 'zod';
import { shopPaths } from '#shared/content-paths';
import { contentOperations as operations } from '#shared/contracts/content';
import { siteOperations } from '#shared/contracts/site';
import { languageOf } from '#server/http/language';
import type { RateLimits } from '#server/http/rate-limits';
import { type Route, route } from '#server/http/route';
import { decodeCursor, encodeCursor } from '#server/platform/cursor';
import { mediaTypeOf } from '#server/platform/pictures/upload';
import { ProblemError } from '#server/platform/problem';
import type { Content } from './content';
import { readMenu } from './menu';
import { askToSubscribe, confirmSubscription } from './newsletter';
import { readSitePicture } from './picture-queries';
import { describeShopWindow, describeSite } from './site';
import { robotsText, sitemap } from './sitemap';

const postsInAPage = 12;

export function contentRoutes(content: Content): Route[] {
  const { ctx } = content;
  return [
    route(siteOperations.getSite, () => describeSite(ctx)),
    route(siteOperations.getShopWindow, ({ language }) => describeShopWindow(ctx, language)),
    route(siteOperations.getSitePicture, async ({ params, setHeader }) => {
      const picture = await readSitePicture(ctx.db, params.pictureId);
      if (!picture) throw new ProblemError('not_found');
      setHeader('Cache-Control', 'public, max-age=31536000, immutable');
      // Mail shows the logo.
      setHeader('Cross-Origin-Resource-Policy', 'cross-origin');
      return { content: picture, mediaType: mediaTypeOf(picture) };
    }),
    route(operations.getMenu, ({ language }) => readMenu(content, language)),
    route(operations.getPage, async ({ language, query }) => {
      const page = await content.pageAt(language, query.path);
      if (!page) throw new ProblemError('not_found');
      return page;
    }),
    route(operations.listPosts, async ({ language, query: { cursor, limit = postsInAPage } }) => {
      const { posts, next } = await content.posts(
        language,
        limit,
        cursor ? decodeCursor(cursor, z.string()) : null,
      );
      return { items: posts, nextCursor: next && encodeCursor(next) };
    }),
    route(operations.subscribe, ({ language, body: { email } }) => askToSubscribe(ctx, { email, language })),
    route(operations.confirmSubscription, ({ language, body: { email, code } }) =>
      confirmSubscription(ctx, { email, language }, code),
    ),
  ];
}

/** The store's own themes name the field `nl_email`. */
const readEmailField: RequestHandler = (request, _response, next) => {
  const form = (request.body ?? {}) as Record<string, unknown>;
  request.body = { email: form.nl_email ?? form.email };
  next();
};

/** What robots and plain HTML forms ask for, outside the facade. */
export function plainWebRouter(content: Content, limits: RateLimits): Router {
  const router = Router();
  router.get('/robots.txt', (_request, response) => {
    response.type('text').send(robotsText(content.ctx.siteUrl));
  });
  router.get('/sitemap.xml', async (_request, response) => {
    response.type('xml').send(await sitemap(content));
  });
  const readForm = express.urlencoded({ limit: '8kb' });
  router.post(
    shopPaths.newsletterForm,
    readForm,
    readEmailField,
    ...limits.mail,
    async (request, response) => {
      const language = languageOf(request, content.ctx.config.shop.defaultLanguage);
      const { data } = operations.subscribe.body.safeParse(request.body);
      if (data) await askToSubscribe(content.ctx, { ...data, language });
      response.redirect(303, `${shopPaths.newsletter}?form=${data ? 'sent' : 'invalid'}&lang=${language}`);
    },
  );
  return router;
}
