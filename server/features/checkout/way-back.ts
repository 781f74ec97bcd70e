import { type PlacedOrder, type WayBack, wayBackOperations as operations } from '#shared/contracts/way-back';
import type { Language } from '#shared/languages';
import { pagePatterns } from '#shared/paths';
import type { AppContext } from '#server/app-context';
import { type Route, route } from '#server/http/route';
import { day, timestamp } from '#server/platform/clock';
import { ProblemError } from '#server/platform/problem';
import { authorizeRegistry } from '../registries/access';
import { isOwner, type RegistryRow } from '../registries/queries';
import type { Shopper } from './cart/service';
import { describeAsSeen } from './description';
import { type CheckoutRow, findCheckout } from './queries';

// A cart's id is known to the store, its apps and every script on its checkout. So it opens less than a checkout's id.

const leadsBackForMs = 30 * day;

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
  return checkout && checkout.created_at > timestamp(clock, -leadsBackForMs) ? checkout : undefined;
}

/** Null if the checkout has no list, or if that is private, suspended or deleted. */
async function visibleList(
  { db }: AppContext,
  { registry_id: id }: CheckoutRow,
  userId: string | null,
): Promise<RegistryRow | null> {
  try {
    return id ? await authorizeRegistry(db, id, userId, 'viewer') : null;
  } catch (error) {
    if (error instanceof ProblemError) return null;
    throw error;
  }
}

async function wayBackOf(ctx: AppContext, cartId: string): Promise<WayBack> {
  const checkout = await recentCheckout(ctx, cartId);
  if (!checkout) return { link: null };
  const list = await visibleList(ctx, checkout, null);
  const { toList, toNamedList, toSite } = words[checkout.language];
  const path = pagePatterns.thankYou.replace(':token', cartId);
  return {
    link: {
      url: `${ctx.siteUrl}${path}?lang=${checkout.language}`,
      text: list ? toNamedList(list.name) : checkout.registry_id ? toList : toSite(ctx.config.siteName),
    },
  };
}

async function placedOrderOf(ctx: AppContext, cartId: string, shopper: Shopper): Promise<PlacedOrder> {
  const checkout = await recentCheckout(ctx, cartId);
  if (!checkout) throw new ProblemError('checkout_not_found');
  const list = await visibleList(ctx, checkout, shopper.userId);
  const described = await describeAsSeen(ctx, checkout, list, shopper);
  const ownsList = list !== null && (await isOwner(ctx.db, list.id, shopper.userId));
  const hasLink = list?.privacy === 'public' || ownsList || shopper.visitor.id === checkout.visitor_id;
  return {
    ...described,
    registryId: hasLink ? described.registryId : null,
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
