import { cartOperations } from '#shared/contracts/cart';
import { checkoutOperations as operations } from '#shared/contracts/checkout';
import type { AppContext } from '#server/app-context';
import { type Caller, type Route, route, wholeList } from '#server/http/route';
import { invitedGuestOf } from '../invitations/rsvp';
import { priceCart, type Shopper } from './cart/service';
import { followCart } from './cart-edits';
import { currentCheckout, describeCheckout, listCheckouts } from './description';
import { inTurnFor } from './errands';
import { cancelCurrentCheckout, putCheckoutBack } from './giving-up';
import { listHolds, releaseHold } from './holds';
import { syncMergedOrders } from './orders/sync';
import { requireCheckout } from './queries';
import { askToCancel, askToDismiss, askToOpen, askToResume } from './requests';
import { refreshFromStore } from './unpaid-carts';

function shopperOf(
  { userId, language, partnerId, caller }: Omit<Shopper, 'visitor'> & { caller: Caller },
  checkoutId?: string,
): Shopper {
  return { userId, language, partnerId, visitor: { id: caller.visitorId, checkoutId } };
}

export function checkoutRoutes(ctx: AppContext): Route[] {
  return [
    route(cartOperations.priceCart, async ({ body, userId, language, caller }) => {
      // A checkout's reply can be lost, so a browser gets its cookie before it has any hold to be known by.
      const id = caller.isOurPage() ? caller.ensureVisitorId() : caller.visitorId;
      const cart = await priceCart(ctx, body, {
        userId,
        language,
        visitor: { id, checkoutId: body.replaces },
      });
      return { ...cart, invitedAs: (await invitedGuestOf(ctx.db, caller.invitation, cart.registryId))?.name };
    }),
    route(operations.createCheckout, (call) => {
      call.setHeader('Cache-Control', 'no-store');
      return askToOpen(ctx, call, call.body, call.headers['idempotency-key']);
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
    route(operations.resumeCheckout, (call) => {
      call.setHeader('Cache-Control', 'no-store');
      return askToResume(ctx, call, call.params.checkoutId, call.query.expectedTotalCents);
    }),
    route(operations.cancelCheckout, ({ params, caller }) => askToCancel(ctx, caller, params.checkoutId)),
    route(operations.putCheckoutBack, async ({ params, body, caller }) => {
      const checkout = await requireCheckout(ctx.db, params.checkoutId);
      await inTurnFor(ctx, caller.address(), checkout, 'withdraw', () =>
        putCheckoutBack(ctx, checkout.id, body.cartKey),
      );
    }),
    route(operations.dismissCheckout, ({ params }) => askToDismiss(ctx, params.checkoutId)),
    route(operations.listHolds, async ({ registryId, language }) =>
      wholeList(await listHolds(ctx, registryId, language)),
    ),
    route(operations.releaseHold, ({ registryId, params }) => releaseHold(ctx, registryId, params.holdId)),
  ];
}
