import { type PlacedOrder, type WayBack, wayBackOperations as operations } from '#shared/contracts/way-back';
import type { Language } from '#shared/languages';
import { sentPaths } from '#shared/paths';
import type { AppContext } from '#server/app-context';
import { type Route, route } from '#server/http/route';
import { ProblemError } from '#server/platform/problem';
import { visibleRegistry } from '../registries/access';
import { isOwner } from '../registries/queries';
import type { Shopper } from './cart/service';
import { describeAsSeen, hasThankYou } from './description';
import { greetingCardOf } from './greeting-cards/service';
import { returnOf } from './partner-fields';
import { type CheckoutRow, findCheckout } from './queries';

// A cart's id is known to the store, its apps and every script on its checkout. So it opens less than a checkout's id.

const words: Record<
  Language,
  { toList: string; toNamedList: (name: string) => string; toSite: (name: string) => string }
> = {
  en: {
    toList: 'Back to the gift list',
    toNamedList: (name) => `Back to the gift list “${name}”`,
    toSite: (name) => `Back to ${name}`,
  },
  el: {
    toList: 'Επιστροφή στη λίστα δώρων',
    toNamedList: (name) => `Επιστροφή στη λίστα δώρων «${name}»`,
    toSite: (name) => `Επιστροφή στο ${name}`,
  },
};

async function recentCheckout({ db, clock }: AppContext, cartId: string): Promise<CheckoutRow | undefined> {
  const checkout = await findCheckout(db, 'store_cart_id', cartId);
  return checkout && hasThankYou(clock, checkout) ? checkout : undefined;
}

async function wayBackOf(ctx: AppContext, cartId: string): Promise<WayBack> {
  const checkout = await recentCheckout(ctx, cartId);
  if (!checkout) return { link: null };
  const { toList, toNamedList, toSite } = words[checkout.language];
  const partner = await returnOf(ctx.db, checkout);
  if (partner) return { link: { url: partner.url, text: toSite(partner.name) } };
  const list = await visibleRegistry(ctx.db, checkout.registry_id, null);
  return {
    link: {
      url: `${ctx.siteUrl}${sentPaths.thankYou(cartId)}?lang=${checkout.language}`,
      text: list ? toNamedList(list.name) : checkout.registry_id ? toList : toSite(ctx.config.siteName),
    },
  };
}

export async function placedOrderOf(ctx: AppContext, cartId: string, shopper: Shopper): Promise<PlacedOrder> {
  const checkout = await recentCheckout(ctx, cartId);
  if (!checkout) throw new ProblemError('checkout_not_found');
  const list = await visibleRegistry(ctx.db, checkout.registry_id, shopper.userId);
  const described = await describeAsSeen(ctx, checkout, list, shopper);
  const ownsList = list !== null && (await isOwner(ctx.db, list.id, shopper.userId));
  const isGiver = shopper.visitor.id === checkout.visitor_id;
  const hasLink = list?.privacy === 'public' || ownsList || isGiver;
  const card = described.order && (await greetingCardOf(ctx, described.order.id, shopper.language));
  return {
    ...described,
    registryId: hasLink ? described.registryId : null,
    // The address of a picture that an owner uploaded holds the list's id.
    lines: described.lines.map((line) =>
      list && !hasLink && line.primaryImage?.includes(list.id) ? { ...line, primaryImage: null } : line,
    ),
    look: list && { registryType: list.type, theme: list.theme },
    hasGreetingCard: card !== null,
    greetingCard: isGiver ? card : null,
    returnTo: await returnOf(ctx.db, checkout),
    isOwnOrder: ownsList && checkout.completion !== null,
  };
}

export function wayBackRoutes(ctx: AppContext): Route[] {
  return [
    route(operations.getWayBack, ({ params }) => wayBackOf(ctx, params.storeCartId)),
    route(operations.getPlacedOrder, ({ params, userId, language, caller }) =>
      placedOrderOf(ctx, params.storeCartId, { userId, language, visitor: { id: caller.visitorId } }),
    ),
  ];
}
