import type { RequestListener } from 'node:http';
import compression from 'compression';
import express, { type Router } from 'express';
import { facadeBase } from '#shared/facade';
import { accountRoutes } from './features/accounts/routes';
import { userOfToken } from './features/accounts/service';
import type { Shop } from './features/catalog/catalog';
import { catalogRoutes } from './features/catalog/routes';
import { webhookRouter } from './features/checkout/orders/routes';
import { checkoutRoutes } from './features/checkout/routes';
import { Content } from './features/content/content';
import { ownPageFacts, storePageFacts } from './features/content/page-facts';
import { contentRoutes, plainWebRouter } from './features/content/routes';
import { giftMoneyRoutes } from './features/gift-money/routes';
import {
  guestRoutes,
  invitationRoutes,
  oneClickUnsubscribeRouter,
  sharingRoutes,
} from './features/invitations/routes';
import { linkPreview } from './features/invitations/sharing/link-preview';
import { personalDataRoutes } from './features/personal-data/routes';
import { admit } from './features/registries/access';
import { keyRoutes } from './features/registries/keys/routes';
import { registryOfKey } from './features/registries/keys/service';
import { ownerRoutes } from './features/registries/owners/routes';
import { registryRoutes } from './features/registries/routes';
import { embedRouter } from './features/registry-view/embed/routes';
import { GuestViews } from './features/registry-view/guest-views';
import { registryViewRoutes } from './features/registry-view/routes';
import { searchRoutes } from './features/search/routes';
import { apiDocsRouter } from './http/api-docs';
import { answerWithProblem, refuseUnknownPath } from './http/errors';
import { facadeRouter } from './http/facade';
import { healthRouter } from './http/health';
import { pagesRouter } from './http/pages';
import { createRateLimits } from './http/rate-limits';
import { requestLog } from './http/request-log';
import type { Gate } from './http/route';
import { securityHeaders } from './http/security-headers';
import { withShortcut } from './http/shortcut';
import { demoStorePath } from './store-choice';

export function createApp(shop: Shop, demoStore: Router | undefined): RequestListener {
  const gate: Gate = {
    userOfToken: (token) => userOfToken(shop, token),
    registryOfKey: (key) => registryOfKey(shop.db, key),
    admit: (...request) => admit(shop.db, ...request),
  };
  const content = new Content(shop);
  const guestViews = new GuestViews(shop);
  const limits = createRateLimits(shop);
  const routes = [
    ...contentRoutes(content),
    ...accountRoutes(shop),
    ...catalogRoutes(shop),
    ...registryRoutes(shop),
    ...ownerRoutes(shop),
    ...keyRoutes(shop),
    ...searchRoutes(shop),
    ...sharingRoutes(shop),
    ...guestRoutes(shop),
    ...invitationRoutes(shop),
    ...giftMoneyRoutes(shop),
    ...checkoutRoutes(shop),
    ...registryViewRoutes(shop, guestViews),
    ...personalDataRoutes(shop),
  ];

  const app = express();
  app.disable('x-powered-by');
  app.set('trust proxy', shop.config.trustedProxies);
  if (demoStore) app.use(demoStorePath, demoStore);
  app.use(requestLog(shop), securityHeaders(shop), compression());
  app.use(facadeBase, facadeRouter(shop, limits, gate, routes));
  app.use(
    healthRouter(shop),
    webhookRouter(shop),
    oneClickUnsubscribeRouter(shop),
    plainWebRouter(content, limits),
  );
  app.use(apiDocsRouter(), embedRouter(shop, limits));
  app.use(['/api', demoStorePath], refuseUnknownPath);
  app.use(
    pagesRouter(shop, limits, {
      registry: (idOrSlug, language) => linkPreview(shop, idOrSlug, language),
      own: ownPageFacts,
      store: (path, language) => storePageFacts(content, path, language),
    }),
    refuseUnknownPath,
  );
  app.use(answerWithProblem);
  return withShortcut(shop, limits, app, (idOrSlug, language) =>
    guestViews.answerAnonymous(idOrSlug, language),
  );
}
