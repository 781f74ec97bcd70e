import { type Giving, givingOperations } from '#shared/contracts/giving';
import type { Item } from '#shared/contracts/items';
import type { Language } from '#shared/languages';
import { limits } from '#shared/limits';
import type { AppContext } from '#server/app-context';
import { type Caller, type Route, route } from '#server/http/route';
import { within } from '#server/platform/deadline';
import { isStoreFailure } from '#server/store/errors';
import { ownPromisePath } from '../direct-gifts/promises';
import { invitedGuestOf } from '../invitations/rsvp';
import { shownAccountOf } from '../registries/bank-account/state';
import { isOpenEnded, isPlainMoney, isShopProduct, takesPromise } from '../registries/items/kinds';
import { listedItemsOf } from '../registries/items/queries';
import { moneyAmountsOf } from '../registries/money-amounts';
import { getRegistry, type RegistryRow } from '../registries/queries';
import { isOpen } from '../registries/rules';
import { viewItems } from '../registry-view/items';

/** The gift can be given without its description. */
const descriptionWaitMs = 400;

async function descriptionOf(ctx: AppContext, gift: Item, language: Language): Promise<string | undefined> {
  if (!isShopProduct(gift)) return undefined;
  try {
    return (await within(descriptionWaitMs, ctx.catalog.product(language, gift.productId)))?.description;
  } catch (error) {
    if (!isStoreFailure(error)) throw error;
    return undefined;
  }
}

function purposesOf(registry: RegistryRow, openEnded: Item[], now: Date): Giving['purposes'] {
  const open = openEnded.filter(({ availability }) => availability === 'open');
  const named = open.filter((item) => !isPlainMoney(item));
  const takesPlainMoney = open.some(isPlainMoney) || (registry.takes_money === 1 && isOpen(registry, now));
  return [
    ...named.map(({ id, name, note }) => ({ itemId: id, name, note })),
    ...(takesPlainMoney ? [{ itemId: null, name: null, note: open.find(isPlainMoney)?.note ?? null }] : []),
  ];
}

function amountsOf({
  takes,
  presetsCents = [],
  shareCents,
  minCents = 0,
  maxCents = 0,
}: Item): Giving['amounts'] {
  const offeredCents = [...new Set([...(shareCents ? [shareCents] : []), ...presetsCents])];
  return takes === 'amount' ? { offeredCents, minCents, maxCents } : null;
}

export async function describeGiving(
  ctx: AppContext,
  registry: RegistryRow,
  itemId: string | undefined,
  { language, caller }: { language: Language; caller: Caller },
): Promise<Giving> {
  const rows = (await listedItemsOf(ctx.db, registry.id)).filter(
    (row) => row.id === itemId || isOpenEnded(row),
  );
  const items = await viewItems(
    ctx,
    registry.id,
    { language, isOwner: false, visitorId: caller.visitorId },
    rows,
  );
  const common = {
    purposes: purposesOf(registry, items.filter(isOpenEnded), ctx.clock.now()),
    takesTransfers:
      isOpen(registry, ctx.clock.now()) && (await shownAccountOf(ctx, registry.id)) !== undefined,
    invitedAs: (await invitedGuestOf(ctx.db, caller.invitation, registry.id))?.name,
  };
  if (!itemId) {
    const { min: minCents, max: maxCents } = limits.giftCardCents;
    return { ...common, gift: null, amounts: { offeredCents: moneyAmountsOf(registry), minCents, maxCents } };
  }
  const gift = items.find(({ id }) => id === itemId);
  if (!gift) return { ...common, gift: null, amounts: null };
  if (takesPromise(gift)) {
    const promisePath = await ownPromisePath(ctx, registry.id, itemId, caller.visitorId);
    return { ...common, gift, promisePath, amounts: null };
  }
  return { ...common, gift, description: await descriptionOf(ctx, gift, language), amounts: amountsOf(gift) };
}

export function givingRoutes(ctx: AppContext): Route[] {
  return [
    route(givingOperations.getGiving, async (call) =>
      describeGiving(ctx, await getRegistry(ctx.db, call.registryId), call.query.itemId, call),
    ),
  ];
}
