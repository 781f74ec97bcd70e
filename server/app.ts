import express, { type Express, type Router } from 'express';
import { siteOperations } from '#shared/contracts/site';
import { facadeBase } from '#shared/facade';
import { accountRoutes } from './features/accounts/routes';
import { userOfToken } from './features/accounts/service';
import type { Shop } from './features/catalog/catalog';
import { catalogRoutes } from './features/catalog/routes';
import { webhookRouter } from './features/checkout/orders/routes';
import { checkoutRoutes } from './features/checkout/routes';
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
import { ownerRoutes } from './features/registries/owners/routes';
import { registryRoutes } from './features/registries/routes';
import { registryViewRoutes } from './features/registry-view/routes';
import { searchRoutes } from './features/search/routes';
import { answerWithProblem, refuseUnknownPath } from './http/errors';
import { facadeRouter } from './http/facade';
import { healthRouter } from './http/health';
import { pagesRouter } from './http/pages';
import { requestLog } from './http/request-log';
import { type Gate, type Route, route } from './http/route';
import { securityHeaders } from './http/security-headers';
import { readKeptValue } from './platform/db/kept-values';
import { packageFiles, version } from './platform/package-info';

export const demoStorePath = '/demo-store';
export const sampleRegistryName = 'sample-registry';

function siteRoute({ config, db }: Shop): Route {
  return route(siteOperations.getSite, async () => ({
    name: config.siteName,
    version,
    isDemo: config.liveStore === null,
    holdingAvailable: config.holdingAddress !== null,
    sampleRegistryId: (await readKeptValue(db, sampleRegistryName)) ?? null,
  }));
}

export function createApp(shop: Shop, demoStore: Router | undefined): Express {
  const gate: Gate = {
    userOfToken: (token) => userOfToken(shop, token),
    admit: async (idOrSlug, userId, access) => (await admit(shop.db, idOrSlug, userId, access)).id,
  };
  const routes = [
    siteRoute(shop),
    ...accountRoutes(shop),
    ...catalogRoutes(shop),
    ...registryRoutes(shop),
    ...ownerRoutes(shop),
    ...searchRoutes(shop),
    ...sharingRoutes(shop),
    ...guestRoutes(shop),
    ...invitationRoutes(shop),
    ...giftMoneyRoutes(shop),
    ...checkoutRoutes(shop),
    ...registryViewRoutes(shop),
    ...personalDataRoutes(shop),
  ];

  const app = express();
  app.disable('x-powered-by');
  app.set('trust proxy', shop.config.trustedProxies);
  if (demoStore) app.use(demoStorePath, demoStore);
  app.use(requestLog(shop.log), securityHeaders(shop));
  app.use(facadeBase, facadeRouter(shop, gate, routes));
  app.use(healthRouter(shop), webhookRouter(shop), oneClickUnsubscribeRouter(shop));
  app.get('/openapi.yaml', (_request, response) =>
    response.sendFile(packageFiles.openApi, { dotfiles: 'allow' }),
  );
  app.use(['/api', demoStorePath], refuseUnknownPath);
  app.use(
    pagesRouter(shop, (idOrSlug, language) => linkPreview(shop, idOrSlug, language)),
    refuseUnknownPath,
  );
  app.use(answerWithProblem);
  return app;
}
