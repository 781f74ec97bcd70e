import { partnerOperations as operations } from '#shared/contracts/partners';
import { type Route, route, wholeList } from '#server/http/route';
import type { Platform } from '#server/platform/platform';
import { addPartner, changePartner, endFormerSecrets, listPartners, rotateSecrets } from './service';
import { listAttempts, sendNow } from './webhooks';

export function partnerRoutes(ctx: Platform): Route[] {
  return [
    route(operations.listPartners, async () => wholeList(await listPartners(ctx))),
    route(operations.addPartner, ({ userId, body }) => addPartner(ctx, userId, body)),
    route(operations.changePartner, ({ userId, params, body }) =>
      changePartner(ctx, userId, params.partnerId, body),
    ),
    route(operations.rotatePartnerSecrets, ({ userId, params }) =>
      rotateSecrets(ctx, userId, params.partnerId),
    ),
    route(operations.endFormerSecrets, ({ userId, params }) =>
      endFormerSecrets(ctx, userId, params.partnerId),
    ),
    route(operations.listWebhookAttempts, async ({ params }) =>
      wholeList(await listAttempts(ctx.db, params.partnerId)),
    ),
    route(operations.testWebhook, ({ params }) => sendNow(ctx, params.partnerId)),
    route(operations.resendWebhook, ({ params }) => sendNow(ctx, params.partnerId, params.eventId)),
  ];
}
