import { cartOperations } from '#shared/contracts/cart';
import { type CheckoutLinks, checkoutOperations as operations } from '#shared/contracts/checkout';
import type { AppContext } from '#server/app-context';
import { type Caller, type Route, route, wholeList } from '#server/http/route';
import { priceCart } from './cart/service';
import { followCart } from './cart-edits';
import { describeCheckout } from './description';
import { listHolds, releaseHold } from './holds';
import { requireCheckout } from './queries';
import { type Buyer, createCheckout, resumeCheckout } from './service';
import { storeLinkFor } from './store-links';
import { cancelCheckout, refreshFromStore } from './unpaid-carts';

function buyerOf(
  { userId, language, keyRegistryId, caller }: Omit<Buyer, 'visitor' | 'address'> & { caller: Caller },
  visitor: Buyer['visitor'],
): Buyer {
  return { userId, language, keyRegistryId, visitor, address: caller.address() };
}

export function checkoutRoutes(ctx: AppContext): Route[] {
  const forCaller = (links: CheckoutLinks, caller: Caller): CheckoutLinks => ({
    ...links,
    cartUrl: storeLinkFor(ctx, caller, links.cartUrl),
    checkoutUrl: storeLinkFor(ctx, caller, links.checkoutUrl),
  });

  return [
    route(cartOperations.priceCart, ({ body, userId, language, caller }) => {
      // A checkout's reply can be lost, so a browser gets its cookie before it has any hold to be known by.
      const id = caller.isOurPage() ? caller.ensureVisitorId() : caller.visitorId;
      return priceCart(ctx, body, { userId, language, visitor: { id, checkoutId: body.replaces } });
    }),
    route(operations.createCheckout, async (call) => {
      const { body, headers, caller } = call;
      call.setHeader('Cache-Control', 'no-store');
      const buyer = buyerOf(call, { id: caller.ensureVisitorId(), checkoutId: body.replaces });
      return forCaller(await createCheckout(ctx, body, buyer, headers['idempotency-key']), caller);
    }),
    route(operations.getCheckout, ({ params, userId, caller }) =>
      describeCheckout(ctx, params.checkoutId, userId, caller.visitorId),
    ),
    route(operations.refreshCheckout, async ({ params: { checkoutId }, userId, caller }) => {
      const checkout = await requireCheckout(ctx.db, checkoutId);
      if (checkout.state === 'open') await refreshFromStore(ctx, checkout);
      await followCart(ctx, checkoutId);
      return describeCheckout(ctx, checkoutId, userId, caller.visitorId);
    }),
    route(operations.resumeCheckout, async (call) => {
      const { params, query, caller } = call;
      call.setHeader('Cache-Control', 'no-store');
      const checkout = await requireCheckout(ctx.db, params.checkoutId);
      const buyer = buyerOf(call, { id: caller.visitorId ?? checkout.visitor_id });
      return forCaller(await resumeCheckout(ctx, checkout.id, buyer, query.expectedTotalCents), caller);
    }),
    route(operations.cancelCheckout, ({ params }) => cancelCheckout(ctx, params.checkoutId)),
    route(operations.listHolds, async ({ registryId, language }) =>
      wholeList(await listHolds(ctx, registryId, language)),
    ),
    route(operations.releaseHold, ({ registryId, params }) => releaseHold(ctx, registryId, params.holdId)),
  ];
}
