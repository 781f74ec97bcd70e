import { Router } from 'express';
import { sharingOperations } from '#shared/contracts/sharing';
import { sentPaths } from '#shared/paths';
import { type Route, route } from '#server/http/route';
import type { Platform } from '#server/platform/platform';
import { withRegistryLock } from '../../registries/lock-queries';
import { getRegistry } from '../../registries/queries';
import { unsubscribe } from '../suppression';
import { qrCodeOf } from './qr-code';
import { deleteShareFailures } from './queries';
import { describeSharing, share, shareUrl } from './service';

export function sharingRoutes(ctx: Platform): Route[] {
  const operations = sharingOperations;
  return [
    route(operations.getSharing, (call) => describeSharing(ctx, call, call.language)),
    route(operations.getQrCode, async ({ registryId, language }) => {
      const url = shareUrl(ctx, await getRegistry(ctx.db, registryId), language);
      return { content: await qrCodeOf(url) };
    }),
    route(operations.share, (call) => share(ctx, call, call.body, call.language)),
    route(operations.clearUndelivered, ({ registryId }) =>
      withRegistryLock(ctx, registryId, deleteShareFailures),
    ),
    route(operations.unsubscribe, ({ params }) => unsubscribe(ctx, params.token)),
  ];
}

/** RFC 8058: a mail program posts to the very address at which a person gets the page that asks first. */
export function oneClickUnsubscribeRouter(ctx: Platform): Router {
  return Router().post(sentPaths.unsubscribe(':token'), async (request, response) => {
    response.locals.route = 'POST /unsubscribe/{token}';
    await unsubscribe(ctx, String(request.params.token));
    response.end();
  });
}
