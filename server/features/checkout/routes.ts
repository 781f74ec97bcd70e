import { type CheckoutLinks, checkoutOperations as operations } from '#shared/contracts/checkout';
import type { AppContext } from '#server/app-context';
import { type Caller, type Route, route } from '#server/http/route';
import { priceCart } from './cart/service';
import { createCheckout, describeCheckout, resumeCheckout } from './service';

export function checkoutRoutes(ctx: AppContext): Route[] {
  /** With no `PUBLIC_URL`, the demo store is at whichever name the browser used, where its cart is stored. */
  const forCaller = (links: CheckoutLinks, { origin }: Caller): CheckoutLinks => {
    if (ctx.config.publicUrl) return links;
    const rebase = (url: string): string => url.replace(ctx.siteUrl, () => origin);
    return { ...links, cartUrl: rebase(links.cartUrl), checkoutUrl: rebase(links.checkoutUrl) };
  };

  return [
    route(operations.priceCart, ({ body, userId, language, caller }) =>
      priceCart(ctx, body, {
        userId,
        language,
        visitor: { id: caller.visitorId, checkoutId: body.replaces },
      }),
    ),
    route(operations.createCheckout, async ({ body, headers, userId, language, caller, setHeader }) => {
      setHeader('Cache-Control', 'no-store');
      const shopper = {
        userId,
        language,
        visitor: { id: caller.ensureVisitorId(), checkoutId: body.replaces },
      };
      return forCaller(await createCheckout(ctx, body, shopper, headers['idempotency-key']), caller);
    }),
    route(operations.getCheckout, ({ params, userId }) => describeCheckout(ctx, params.checkoutId, userId)),
    route(operations.resumeCheckout, async ({ params, userId, language, caller, setHeader }) => {
      setHeader('Cache-Control', 'no-store');
      const shopper = { userId, language, visitor: { id: caller.visitorId } };
      return forCaller(await resumeCheckout(ctx, params.checkoutId, shopper), caller);
    }),
  ];
}
