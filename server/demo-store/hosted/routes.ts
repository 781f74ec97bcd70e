import express, { Router, type Request, type RequestHandler, type Response } from 'express';
import { z } from 'zod';
import { answerErrors, found, parseInput, Refusal } from '../errors';
import { billOf } from '../shop/bill';
import { lineEvents } from '../shop/cart-events';
import { MAX_QUANTITY, requireWithinMaximums } from '../shop/cart-lines';
import { changeCart, findCart, spendLink } from '../shop/carts';
import { consignmentsInForce, deliverTo } from '../shop/delivery';
import { placeOrder } from '../shop/orders';
import type { Cart, Language, Link } from '../shop/records';
import type { Shop } from '../shop/shop';
import type { Webhooks } from '../webhooks';
import { ICON, STYLESHEET, THEME_SCRIPT } from './assets';
import { cartPage } from './cart-page';
import {
  addressProblems,
  applyCodes,
  buyerProblems,
  checkoutForm,
  freshForm,
  wantsToPay,
} from './checkout-form';
import { checkoutPage } from './checkout-page';
import { browserLanguage, cartPath, noticePage, type View } from './layout';
import { mailPage } from './mail-page';
import { orderPage } from './order-page';
import { productRoutes } from './product-routes';
import { allowScripts, scriptsOn } from './scripts';
import { admitToOrder } from './storefront-api';
import { WORDS } from './words';

const COOKIE = 'demo_store_cart';

const lineChange = z.union([
  z.object({ lineId: z.string(), remove: z.string() }).transform(({ lineId }) => ({ lineId, quantity: 0 })),
  z.object({ lineId: z.string(), quantity: z.coerce.number().int().min(0).max(MAX_QUANTITY) }),
]);

interface HostedParts {
  shop: Shop;
  webhooks: Webhooks;
  onError: (error: unknown) => void;
}

interface Visit {
  cart: Cart;
  view: View;
  body: unknown;
}

/** The link that let this browser in, which its cookie remembers. */
function admittingLink(shop: Shop, request: Request): Link {
  const id = new RegExp(`(?:^|; )${COOKIE}=([\\w-]+)`).exec(request.get('Cookie') ?? '')?.[1];
  const link = shop.storage.links.get(id ?? '');
  return found(link?.used && link.cartId === request.params.cartId ? link : undefined, 'page');
}

export function hostedRoutes({ shop, webhooks, onError }: HostedParts): Router {
  const router = Router();
  const base = new URL(shop.publicUrl).pathname.replace(/\/$/, '');
  const viewIn = (language: Language): View => ({ language, words: WORDS[language], base });

  /** Once a cart is gone, each of its pages shows what became of it; so paying twice makes one order. */
  function withCart(handle: (visit: Visit, response: Response) => void): RequestHandler {
    return (request, response) => {
      const { cartId, language } = admittingLink(shop, request);
      const cart = findCart(shop, cartId);
      if (cart)
        handle(
          {
            cart: { ...cart, consignments: consignmentsInForce(shop, cart) },
            view: viewIn(language),
            body: request.body,
          },
          response,
        );
      else response.redirect(303, cartPath(base, cartId, 'confirmation'));
    };
  }

  function submitCheckout({ cart, view, body }: Visit, response: Response): void {
    const form = parseInput(checkoutForm, body);
    const state = wantsToPay(form)
      ? { cart, form, problems: [...addressProblems(shop, cart, form), ...buyerProblems(form)] }
      : applyCodes(shop, cart, form);
    if (!wantsToPay(form) || state.problems.length > 0) {
      response
        .status(state.problems.length > 0 ? 422 : 200)
        .send(checkoutPage(view, state, billOf(shop, state.cart)));
      return;
    }
    const { name, email, message, method, billingSameAsShipping } = form;
    const buyer = { name, email };
    const payment = { buyer, message, paymentMethod: method, billingSameAsShipping };
    void webhooks.publish(placeOrder(shop, deliverTo(shop, cart, form, buyer), payment).events);
    response.redirect(303, cartPath(base, cart.id, 'confirmation'));
  }

  function submitCart({ cart, body }: Visit, response: Response): void {
    const { lineId, quantity } = parseInput(lineChange, body);
    const lines = cart.lines.map((line) => (line.id === lineId ? { ...line, quantity } : line));
    requireWithinMaximums(shop, lines);
    void webhooks.publish(lineEvents(cart.lines, changeCart(shop, cart, { lines })));
    response.redirect(303, cartPath(base, cart.id, 'cart'));
  }

  function showCart({ cart, view }: Visit, response: Response): void {
    response.send(cartPage(view, cart, billOf(shop, cart)));
  }

  function showCheckout({ cart, view }: Visit, response: Response): void {
    response.send(checkoutPage(view, { cart, form: freshForm(cart), problems: [] }, billOf(shop, cart)));
  }

  router.get('/go/:linkId', (request, response) => {
    const link = found(shop.storage.links.get(request.params.linkId), 'link');
    if (!spendLink(shop, link))
      return void response.status(410).send(noticePage(viewIn(link.language), 'linkSpent'));
    // A cookie for each cart's own path lets one browser keep several checkouts open.
    const path = cartPath(base, link.cartId);
    response.cookie(COOKIE, link.id, { path, httpOnly: true, sameSite: 'lax', secure: request.secure });
    response.redirect(303, cartPath(base, link.cartId, link.page));
  });

  router.use('/carts', express.urlencoded({ extended: false, limit: '64kb' }));
  router.route('/carts/:cartId/cart').get(withCart(showCart)).post(withCart(submitCart));
  router.route('/carts/:cartId/checkout').get(withCart(showCheckout)).post(withCart(submitCheckout));

  router.get('/carts/:cartId/confirmation', (request, response) => {
    const link = admittingLink(shop, request);
    const { cartId, language } = link;
    const order = shop.storage.orders.all().findLast((each) => each.cartId === cartId);
    if (order) {
      const variables = { 'checkout.order.id': order.id };
      const scripts = scriptsOn(shop, { channelId: order.channelId, page: 'order_confirmation', variables });
      admitToOrder(response, order, link);
      allowScripts(response, scripts);
      response.send(orderPage(viewIn(language), order, scripts));
    } else if (findCart(shop, cartId)) response.redirect(303, cartPath(base, cartId, 'checkout'));
    else response.status(410).send(noticePage(viewIn(language), 'cartGone'));
  });

  router.get('/mail', (request, response) => {
    response.send(mailPage(viewIn(browserLanguage(request)), shop.storage.mail.all()));
  });

  router.get('/store.css', (_request, response) => {
    response.type('css').set('Cache-Control', 'no-cache').send(STYLESHEET);
  });

  router.get('/icon.svg', (_request, response) => {
    response.type('svg').set('Cache-Control', 'no-cache').send(ICON);
  });

  router.get('/theme.js', (_request, response) => {
    response.type('js').set('Cache-Control', 'no-cache').send(THEME_SCRIPT);
  });

  router.use(productRoutes(shop, viewIn));
  router.use(() => {
    throw new Refusal(404, 'The page was not found.');
  });
  router.use(
    answerErrors(onError, ({ status }, response) => {
      response.send(
        noticePage(viewIn(browserLanguage(response.req)), status === 404 ? 'notFound' : 'failed'),
      );
    }),
  );
  return router;
}
