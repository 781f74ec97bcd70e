import type { Item } from '#shared/contracts/items';
import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import { describeItem } from '../registries/items/description';
import { otherKindOf } from '../registries/items/kind-change';
import { kindOf, takesAmount } from '../registries/items/kinds';
import { type PricedItem, priceItems } from '../registries/items/pricing';
import { type ItemProgress, itemRevision, progressOf } from '../registries/items/progress';
import { type ItemRow, listedItemsOf } from '../registries/items/queries';
import { talliesOf, type Tally } from '../registries/items/tally-queries';
import { moneyAmountsOf } from '../registries/money-amounts';
import { getRegistry, type RegistryRow } from '../registries/queries';
import { isOpen } from '../registries/rules';
import { bucketOf, nextShare, presetsOf } from './amounts';
import { availabilityOf } from './availability';
import { topCategoriesFor } from './top-categories';

export interface Viewer {
  language: Language;
  isOwner: boolean;
  visitorId?: string;
  /** Gifts that have left the store, which owners always see. */
  seesHidden?: boolean;
}

function moneyFields(
  { item, offer, livePriceCents }: PricedItem,
  progress: ItemProgress,
  registry: RegistryRow,
  viewer: Viewer,
): Partial<Item> {
  const { targetCents, fundedCents, heldCents, roomCents, minCents, maxCents, collected } = progress;
  const hasTarget = targetCents !== null;
  const priceHasMoved = hasTarget && offer.listed && livePriceCents !== progress.priceCents;
  return {
    targetCents: targetCents ?? item.fund_target_cents,
    fundedCents: viewer.isOwner ? fundedCents : Math.min(fundedCents, targetCents ?? Infinity),
    heldCents,
    roomCents,
    minCents,
    maxCents,
    collected,
    presetsCents: presetsOf(progress, moneyAmountsOf(registry)),
    shareCents:
      registry.type === 'group-activity' && roomCents ? nextShare(progress, registry.guest_count) : undefined,
    liveTargetCents:
      viewer.isOwner && priceHasMoved
        ? livePriceCents * (item.quantity - item.received_elsewhere || item.quantity)
        : undefined,
  };
}

function ownersFields({ item, offer, livePriceCents }: PricedItem, tally: Tally | undefined): Partial<Item> {
  return {
    canBecome: otherKindOf(item, tally),
    cataloguePriceCents: livePriceCents === offer.priceCents ? undefined : offer.priceCents,
    typedName: item.fund_name ? { name: item.fund_name, translation: item.name_translation } : undefined,
  };
}

function toItem(
  priced: PricedItem,
  tally: Tally | undefined,
  registry: RegistryRow,
  viewer: Viewer,
  now: Date,
): Item {
  const { item, offer } = priced;
  const progress = progressOf(item, priced.livePriceCents, tally);
  const { priceCents, purchased, held, available, isDone } = progress;
  return {
    id: item.id,
    ...describeItem(item, offer, viewer.language),
    priceCents,
    priceBucket: bucketOf(priceCents),
    quantity: item.quantity,
    purchased: viewer.isOwner ? purchased : Math.min(purchased, item.quantity),
    receivedElsewhere: item.received_elsewhere,
    mostWanted: item.most_wanted === 1,
    note: item.note,
    held,
    available,
    isDone,
    availability: availabilityOf(kindOf(item).takes, progress, offer, isOpen(registry, now)),
    inStock: offer.inStock,
    hide: !offer.listed,
    categoryId: viewer.isOwner && !(offer.listed && offer.inStock) ? offer.categoryIds[0] : undefined,
    stale: offer.stale,
    revision: itemRevision(item),
    ...(viewer.isOwner && ownersFields(priced, tally)),
    ...(takesAmount(item) && moneyFields(priced, progress, registry, viewer)),
  };
}

async function viewRows(
  ctx: AppContext,
  registryId: string,
  rows: ItemRow[],
  viewer: Viewer,
): Promise<Item[]> {
  const registry = await getRegistry(ctx.db, registryId);
  const [priced, tops] = await Promise.all([
    priceItems(ctx, registry, rows, viewer.language, 'recent'),
    topCategoriesFor(ctx, rows.length, viewer.language),
  ]);
  const tallies = await talliesOf(ctx.db, registryId, timestamp(ctx.clock), { id: viewer.visitorId });
  return priced.map((each) => {
    const item = toItem(each, tallies.get(each.item.id), registry, viewer, ctx.clock.now());
    if (!item.isOpenEnded) item.topCategory = each.offer.categoryIds.map((id) => tops.get(id)).find(Boolean);
    return item;
  });
}

export async function viewItem(ctx: AppContext, row: ItemRow, language: Language): Promise<Item> {
  return (await viewRows(ctx, row.registry_id, [row], { language, isOwner: true }))[0] as Item;
}

export async function viewItems(
  ctx: AppContext,
  registryId: string,
  viewer: Viewer,
  rows?: ItemRow[],
): Promise<Item[]> {
  const items = await viewRows(ctx, registryId, rows ?? (await listedItemsOf(ctx.db, registryId)), viewer);
  const isTaken = ({ availability }: Item): boolean => ['done', 'gone', 'promised'].includes(availability);
  const rank = (item: Item): number => (isTaken(item) ? 2 : item.mostWanted ? 0 : 1);
  return items
    .filter((item) => viewer.isOwner || viewer.seesHidden === true || !item.hide)
    .sort((a, b) => rank(a) - rank(b));
}
