import type { RequestListener } from 'node:http';
import compression from 'compression';
import express from 'express';
import { facadeBase } from '#shared/facade';
import type { AppContext } from './app-context';
import type { DemoStore } from './demo-store/index';
import { accountRoutes } from './features/accounts/routes';
import { userOfToken } from './features/accounts/service';
import { catalogRoutes } from './features/catalog/routes';
import { webhookRouter } from './features/checkout/orders/routes';
import { checkoutRoutes } from './features/checkout/routes';
import { greetingCardRoutes } from './features/checkout/greeting-cards/routes';
import { wayBackRoutes } from './features/checkout/way-back';
import { Content } from './features/content/content';
import { ownPageFacts, storePageFacts } from './features/content/page-facts';
import { contentRoutes, plainWebRouter } from './features/content/routes';
import { directGiftRoutes } from './features/direct-gifts/routes';
import { giftMoneyRoutes } from './features/gift-money/routes';
import { givingRoutes } from './features/guest-pages/giving';
import { guestPages } from './features/guest-pages/pages';
import { eventRoutes } from './features/invitations/event/routes';
import { guestRoutes } from './features/invitations/guests/routes';
import { replyLinkRoutes } from './features/invitations/reply-link/routes';
import { invitationRoutes } from './features/invitations/routes';
import { linkPreview } from './features/invitations/sharing/link-preview';
import { oneClickUnsubscribeRouter, sharingRoutes } from './features/invitations/sharing/routes';
import { feedRoutes } from './features/partners/feed/routes';
import { partnerAt, partnerOfSecret } from './features/partners/service';
import { personalDataRoutes } from './features/personal-data/routes';
import { receivingRoutes } from './features/receiving/routes';
import { requireAccess } from './features/registries/access';
import { bankAccountRoutes } from './features/registries/bank-account/routes';
import { connectRoutes, oauthRouter } from './features/registries/connect/routes';
import { itemRoutes } from './features/registries/items/routes';
import { keyRoutes } from './features/registries/keys/routes';
import { keyOfToken } from './features/registries/keys/service';
import { linkPreviewRoutes } from './features/registries/link-previews/routes';
import { ownerRoutes } from './features/registries/owners/routes';
import { registryRoutes } from './features/registries/routes';
import { arrivalRouter, embedRouter } from './features/registry-view/embed/routes';
import { viewGift } from './features/registry-view/gifts';
import { viewItem } from './features/registry-view/items';
import { ListCache } from './features/registry-view/list-cache';
import { registryViewRoutes } from './features/registry-view/routes';
import { thanksRoutes } from './features/registry-view/thanks/routes';
import { searchRoutes } from './features/search/routes';
import { staffAccessRoutes } from './features/staff/access/routes';
import { requireStaff } from './features/staff/access/sessions';
import { branchRoutes } from './features/staff/branches/routes';
import { staffDeskRoutes } from './features/staff/desk/routes';
import { createDoor } from './features/staff/go-live/opening';
import { goLiveRoutes } from './features/staff/go-live/routes';
import { staffHelpRoutes } from './features/staff/help/routes';
import { managementRoutes } from './features/staff/management/routes';
import { partnerRoutes } from './features/staff/partners/routes';
import { settingsRoutes } from './features/staff/settings/routes';
import { apiDocsRouter } from './http/api-docs';
import { answerWithProblem, refuseUnknownPath } from './http/errors';
import { facadeRouter } from './http/facade';
import { healthRouter, noteDatabaseFailure } from './http/health';
import { keepDemoLocal } from './http/local-demo';
import { opensSoon } from './http/pages/opens-soon';
import { pagesRouter } from './http/pages/router';
import { servedPagesRouter } from './http/pages/served/router';
import type { RateLimits } from './http/rate-limits';
import { requestLog } from './http/request-log';
import type { Gate } from './http/route';
import { securityHeaders } from './http/security-headers';
import type { Mailer } from './platform/mail/mailer';
import { demoStorePath } from './store-choice';

/** What outlasts an app, which is made anew whenever the settings change. */
interface Parts {
  demoStore: DemoStore | undefined;
  mailer: Mailer;
  limits: RateLimits;
}

export function createApp(ctx: AppContext, { demoStore, mailer, limits }: Parts): RequestListener {
  const gate: Gate = {
    userOfToken: (token) => userOfToken(ctx, token),
    keyOfToken: (token) => keyOfToken(ctx.db, token),
    partnerOfToken: async (token) => (await partnerOfSecret(ctx, token))?.id ?? null,
    isPartnersOrigin: async (origin) => (await partnerAt(ctx.db, origin)) !== undefined,
    requireStaff: (...request) => requireStaff(ctx, ...request),
    requireAccess: (...request) => requireAccess(ctx.db, ...request),
  };
  const content = new Content(ctx);
  const listCache = new ListCache(ctx);
  const routes = [
    // First, because Express tries routes in order and a guest's read of a list is the commonest request.
    ...registryViewRoutes(ctx, listCache),
    ...contentRoutes(content),
    ...accountRoutes(ctx),
    ...catalogRoutes(ctx),
    ...registryRoutes(ctx),
    ...itemRoutes(ctx, (row, language) => viewItem(ctx, row, language)),
    ...linkPreviewRoutes(ctx),
    ...ownerRoutes(ctx),
    ...keyRoutes(ctx),
    ...connectRoutes(ctx),
    ...feedRoutes(ctx),
    ...searchRoutes(ctx),
    ...sharingRoutes(ctx),
    ...guestRoutes(ctx),
    ...eventRoutes(ctx),
    ...invitationRoutes(ctx),
    ...replyLinkRoutes(ctx),
    ...thanksRoutes(ctx),
    ...directGiftRoutes(ctx),
    ...bankAccountRoutes(ctx),
    ...giftMoneyRoutes(ctx),
    ...givingRoutes(ctx),
    ...checkoutRoutes(ctx),
    ...wayBackRoutes(ctx),
    ...greetingCardRoutes(ctx),
    ...receivingRoutes(ctx, (...gift) => viewGift(ctx, ...gift)),
    ...personalDataRoutes(ctx),
    ...staffAccessRoutes(ctx),
    ...staffDeskRoutes(ctx),
    ...staffHelpRoutes(ctx),
    ...branchRoutes(ctx),
    ...partnerRoutes(ctx),
    ...managementRoutes(ctx),
    ...settingsRoutes(ctx),
    ...goLiveRoutes(ctx, mailer),
  ];

  const app = express();
  app.disable('x-powered-by');
  app.set('trust proxy', ctx.config.trustedProxies);
  // In any other, Express would show the stack of an error that reaches it.
  app.set('env', 'production');
  if (demoStore)
    app.use(keepDemoLocal(ctx.config)).use(demoStorePath, demoStore.router).use(demoStore.storefrontApi);
  app.use(requestLog(ctx), securityHeaders(ctx));
  app.use(facadeBase, facadeRouter(ctx, limits, gate, routes));
  app.use(oauthRouter(ctx, limits));
  app.use(opensSoon(ctx, createDoor(ctx)));
  app.use(arrivalRouter(ctx, limits), servedPagesRouter(ctx, limits, guestPages(ctx, content, listCache)));
  app.use(
    compression(),
    healthRouter(ctx),
    webhookRouter(ctx),
    oneClickUnsubscribeRouter(ctx),
    plainWebRouter(content, limits),
  );
  app.use(apiDocsRouter(), embedRouter(ctx, limits));
  app.use(['/api', demoStorePath], refuseUnknownPath);
  app.use(
    pagesRouter(ctx, limits, {
      registry: (idOrSlug, language) => linkPreview(ctx, idOrSlug, language),
      own: ownPageFacts,
      store: (path, language) => storePageFacts(content, path, language),
    }),
    refuseUnknownPath,
  );
  app.use(noteDatabaseFailure(ctx), answerWithProblem);
  return app;
}
