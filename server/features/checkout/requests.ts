import type { CheckoutLinks, NewCheckout } from '#shared/contracts/checkout';
import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import type { Caller, Key } from '#server/http/route';
import { newId } from '#server/platform/ids';
import { inTurnFor, opening } from './errands';
import { cancelCheckout } from './giving-up';
import { dismissCheckouts, requireCheckout } from './queries';
import { type Buyer, createCheckout, resumeCheckout } from './service';
import { storeLinkFor } from './store-links';

// What a visitor asks of a checkout, through the facade or a page's form. Each waits its turn for the store.

interface Asker {
  userId: string | null;
  language: Language;
  key?: Key | null;
  partnerId?: string | null;
  caller: Caller;
}

function buyerOf({ userId, language, key, partnerId, caller }: Asker, visitor: Buyer['visitor']): Buyer {
  const { invitation, hostPage } = caller;
  return { userId, language, key, partnerId, visitor, invitation, hostPage, address: caller.address() };
}

function linksFor(ctx: AppContext, { caller }: Asker, links: CheckoutLinks): CheckoutLinks {
  return {
    ...links,
    cartUrl: storeLinkFor(ctx, caller, links.cartUrl),
    checkoutUrl: storeLinkFor(ctx, caller, links.checkoutUrl),
  };
}

export async function askToOpen(
  ctx: AppContext,
  asker: Asker,
  request: NewCheckout,
  sentKey: string | undefined,
): Promise<CheckoutLinks> {
  // Two partners may both count their orders from one.
  const key = sentKey && asker.partnerId ? `${asker.partnerId} ${sentKey}` : sentKey;
  // A partner's HTTP client may keep cookies, and its guests must not replace one another's checkouts.
  const id = asker.partnerId ? newId() : asker.caller.ensureVisitorId();
  const buyer = buyerOf(asker, { id, checkoutId: request.replaces });
  const errand = opening(ctx, buyer, request.cart.registryId, key);
  return linksFor(ctx, asker, await ctx.line.inTurn(errand, () => createCheckout(ctx, request, buyer, key)));
}

export async function askToResume(
  ctx: AppContext,
  asker: Asker,
  checkoutId: string,
  expectedTotalCents: number | undefined,
): Promise<CheckoutLinks> {
  const checkout = await requireCheckout(ctx.db, checkoutId);
  const buyer = buyerOf(asker, { id: asker.caller.visitorId ?? checkout.visitor_id });
  const links = await inTurnFor(ctx, buyer.address, checkout, 'resume', () =>
    resumeCheckout(ctx, checkout.id, buyer, expectedTotalCents),
  );
  return linksFor(ctx, asker, links);
}

export async function askToCancel(ctx: AppContext, caller: Caller, checkoutId: string): Promise<void> {
  const checkout = await requireCheckout(ctx.db, checkoutId);
  await inTurnFor(ctx, caller.address(), checkout, 'withdraw', () => cancelCheckout(ctx, checkout));
}

export async function askToDismiss({ db }: AppContext, checkoutId: string): Promise<void> {
  const { id } = await requireCheckout(db, checkoutId);
  await dismissCheckouts(db, { checkoutId: id }, ['awaitingPayment', 'paid', 'expired']);
}
