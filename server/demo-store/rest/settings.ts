import { Router } from 'express';
import { parseInput } from '../errors';
import { CHANNEL_LANGUAGES, panelOf, type Shop } from '../shop/shop';
import { paging, v3Item, v3List } from './format';

export function settingRoutes(shop: Shop): Router {
  const router = Router();

  router.get('/v3/channels', (request, response) => {
    const channels = [...CHANNEL_LANGUAGES].map(([id, language]) => ({
      id,
      name: language === 'el' ? 'Demo Store GR' : 'Demo Store',
      type: 'storefront',
      platform: 'bigcommerce',
      status: 'active',
    }));
    response.json(v3List(channels, parseInput(paging, request.query)));
  });

  router.get('/v3/settings/inventory', (_request, response) => {
    const behaviour = panelOf(shop).stockAtShipment ? 'order_completed_or_shipped' : 'order_placed';
    response.json(v3Item({ update_stock_behavior: behaviour }));
  });

  router.get('/v3/checkouts/settings/channels/:id', (_request, response) => {
    const type = panelOf(shop).guestCheckout ? 'guest_checkout' : 'no_guest_checkout';
    response.json(v3Item({ guest_checkout_type: type }));
  });

  router.get('/v3/abandoned-carts/settings', (_request, response) => {
    response.json(v3Item({ enable_notification: panelOf(shop).abandonedCartMail }));
  });

  // Null is how a channel says that it follows the store.
  router.get('/v3/abandoned-carts/settings/channels/:id', (_request, response) => {
    response.json(v3Item({ enable_notification: null }));
  });

  return router;
}
