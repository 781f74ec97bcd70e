import { cartOperations } from '#shared/contracts/cart';
import { type CheckoutLinks, checkoutOperations as operations } from '#shared/contracts/checkout';
import type { AppContext } from '#server/app-context';
import { type Caller, type Route, route, wholeList } from '#server/http/route';
import { priceCart, type Shopper } from './cart/service';
import { followCart } from './cart-edits';
import { currentCheckout, describeCheckout, listCheckouts } from './description';
import { inTurnFor, opening } from './errands';
import { cancelCheckout, cancelCurrentCheckout, putCheckoutBack } from './giving-up';
import { listHolds, releaseHold } from './holds';
import { syncMergedOrders } from './orders/sync';
import { dismissCheckouts, requireCheckout } from './queries';
import { type Buyer, createCheckout, resumeCheckout } from './service';
import { storeLinkFor } from './store-links';
import { refreshFromStore } from './unpaid-carts';

function shopperOf(
  { userId, language, caller }: Omit<Shopper, 'visitor'> & { caller: Caller },
  checkoutId?: string,
): Shopper {
  return { userId, language, visitor: { id: caller.visitorId, checkoutId } };
}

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
      const key = headers['idempotency-key'];
      const errand = opening(ctx, buyer, body.cart.registryId, key);
      return forCaller(await ctx.line.inTurn(errand, () => createCheckout(ctx, body, buyer, key)), caller);
    }),
    route(operations.listCheckouts, async (call) =>
      wholeList(await listCheckouts(ctx, shopperOf(call, call.query.checkoutId))),
    ),
    route(operations.getCurrentCheckout, (call) => currentCheckout(ctx, shopperOf(call))),
    route(operations.cancelCurrentCheckout, async ({ caller, language, headers }) => {
      const [id, address] = [caller.visitorId, caller.address()];
      if (id)
        await cancelCurrentCheckout(ctx, { visitor: { id }, address, language }, headers['idempotency-key']);
    }),
    route(operations.getCheckout, (call) => describeCheckout(ctx, call.params.checkoutId, shopperOf(call))),
    route(operations.refreshCheckout, async (call) => {
      const checkout = await requireCheckout(ctx.db, call.params.checkoutId);
      if (checkout.state === 'open')
        await inTurnFor(ctx, call.caller.address(), checkout, 'refresh', async () => {
          await refreshFromStore(ctx, checkout);
          await followCart(ctx, checkout.id, (gone) => syncMergedOrders(ctx, gone));
        });
      return describeCheckout(ctx, checkout.id, shopperOf(call));
    }),
    route(operations.resumeCheckout, async (call) => {
      const { params, query, caller } = call;
      call.setHeader('Cache-Control', 'no-store');
      const checkout = await requireCheckout(ctx.db, params.checkoutId);
      const buyer = buyerOf(call, { id: caller.visitorId ?? checkout.visitor_id });
      const links = await inTurnFor(ctx, buyer.address, checkout, 'resume', () =>
        resumeCheckout(ctx, checkout.id, buyer, query.expectedTotalCents),
      );
      return forCaller(links, caller);
    }),
    route(operations.cancelCheckout, async ({ params, caller }) => {
      const checkout = await requireCheckout(ctx.db, params.checkoutId);
      await inTurnFor(ctx, caller.address(), checkout, 'withdraw', () => cancelCheckout(ctx, checkout));
    }),
    route(operations.putCheckoutBack, async ({ params, body, caller }) => {
      const checkout = await requireCheckout(ctx.db, params.checkoutId);
      await inTurnFor(ctx, caller.address(), checkout, 'withdraw', () =>
        putCheckoutBack(ctx, checkout.id, body.cartKey),
      );
    }),
    route(operations.dismissCheckout, async ({ params }) => {
      const { id } = await requireCheckout(ctx.db, params.checkoutId);
      await dismissCheckouts(ctx.db, { checkoutId: id }, ['awaitingPayment', 'paid', 'expired']);
    }),
    route(operations.listHolds, async ({ registryId, language }) =>
      wholeList(await listHolds(ctx, registryId, language)),
    ),
    route(operations.releaseHold, ({ registryId, params }) => releaseHold(ctx, registryId, params.holdId)),
  ];
}
