import { Router, type Response } from 'express';
import type { ApiParts } from '../api-parts';
import { answerErrors, Refusal } from '../errors';
import { asSeenByAccount } from '../shop/accounts';
import type { Webhooks } from '../webhooks';
import { cartRoutes } from './carts';
import { catalogRoutes } from './catalog';
import { certificateRoutes } from './certificates';
import { couponRoutes } from './coupons';
import { hookRoutes } from './hooks';
import { inventoryRoutes } from './inventory';
import { metafieldRoutes } from './metafields';
import { orderWriteRoutes } from './order-writes';
import { orderRoutes } from './orders';
import { requireScope } from './scopes';
import { scriptRoutes } from './scripts';
import { settingRoutes } from './settings';
import { shipmentRoutes } from './shipments';
import { storefrontTokenRoutes } from './storefront-tokens';
import { subscriberRoutes } from './subscribers';
import { taxRoutes } from './tax';

const EVERY_PATH = '/stores/*rest';

function sendRefusal({ status, message, fields }: Refusal, response: Response): void {
  const isV2 = /^\/stores\/[^/]+\/v2\//.test(response.req.path);
  response.json(
    isV2 ? [{ status, message }] : { status, title: message, type: 'about:blank', errors: fields },
  );
}

export function restRoutes({ shop, token, front, onError }: ApiParts, webhooks: Webhooks): Router {
  const router = Router();
  router.all(EVERY_PATH, front);
  router.all(EVERY_PATH, (request, _response, next) => {
    if (request.get('X-Auth-Token') !== token) throw new Refusal(401, 'Unauthorized');
    next();
  });
  router.use(
    `/stores/${shop.storage.hash}`,
    requireScope(shop),
    cartRoutes(shop, webhooks),
    catalogRoutes(shop),
    orderRoutes(shop),
    orderWriteRoutes(shop, webhooks),
    shipmentRoutes(shop, webhooks),
    metafieldRoutes(shop),
    couponRoutes(shop),
    hookRoutes(asSeenByAccount(shop)),
    taxRoutes(shop),
    certificateRoutes(shop),
    scriptRoutes(asSeenByAccount(shop)),
    subscriberRoutes(shop),
    inventoryRoutes(shop),
    settingRoutes(shop),
    storefrontTokenRoutes(shop),
  );
  router.all(EVERY_PATH, () => {
    throw new Refusal(404, 'The route was not found.');
  });
  router.use(answerErrors(onError, sendRefusal));
  return router;
}
