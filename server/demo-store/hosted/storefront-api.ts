import { type Request, type Response, Router } from 'express';
import { answerErrors, Refusal } from '../errors';
import { CURRENCY, sum, toEuros } from '../shop/money';
import type { Link, Order } from '../shop/records';
import type { Shop } from '../shop/shop';

/** At the root of the store's host, where a script on any of its pages looks for it. */
const STOREFRONT_API_PATH = '/api/storefront';

const COOKIE = 'demo_store_order';

/** Lets this browser read this order, and no other. */
export function admitToOrder(response: Response, order: Order, link: Link): void {
  const path = `${STOREFRONT_API_PATH}/orders/${order.id}`;
  response.cookie(COOKIE, link.id, { path, httpOnly: true, sameSite: 'lax', secure: response.req.secure });
}

function admittedOrder({ storage }: Shop, request: Request): Order {
  const linkId = new RegExp(`(?:^|; )${COOKIE}=([\\w-]+)`).exec(request.get('Cookie') ?? '')?.[1];
  const link = storage.links.get(linkId ?? '');
  const order = storage.orders.get(Number(request.params.orderId));
  if (!link?.used || !order || order.cartId !== link.cartId) throw new Refusal(401, 'Unauthorized');
  return order;
}

export function storefrontApiRoutes(shop: Shop, onError: (error: unknown) => void): Router {
  const router = Router();
  router.get(`${STOREFRONT_API_PATH}/orders/:orderId`, (request, response) => {
    const { id, cartId, lines } = admittedOrder(shop, request);
    response.set('Cache-Control', 'no-store').json({
      orderId: id,
      cartId,
      currency: { code: CURRENCY },
      orderAmount: toEuros(sum(lines, (line) => line.payableCents)),
    });
  });
  router.use(
    STOREFRONT_API_PATH,
    answerErrors(onError, ({ status, message }, response) => void response.json({ status, title: message })),
  );
  return router;
}
