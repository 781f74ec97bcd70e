import type { Item, Statistics } from '#shared/contracts/items';
import { sum } from '#shared/money';
import { type PriceBucket, priceBuckets } from '#shared/vocabulary';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import { isShopProduct, kindOf, takesUnits } from '../registries/items/kinds';
import { allItemsOf } from '../registries/items/queries';
import { talliesOf } from '../registries/items/tally-queries';
import { type Viewer, viewItems } from './items';

function count(items: Item[], unitsOf: (item: Item) => number): Statistics['added'] {
  const buckets = priceBuckets.map((bucket) => [
    bucket,
    sum(
      items.filter((item) => item.priceBucket === bucket),
      unitsOf,
    ),
  ]);
  return { total: sum(items, unitsOf), buckets: Object.fromEntries(buckets) as Record<PriceBucket, number> };
}

/** Counted from the rows that a guest sees, and from what was bought of gifts that have since left the list or the store. */
export async function statisticsOf(ctx: AppContext, registryId: string, viewer: Viewer): Promise<Statistics> {
  const tallies = await talliesOf(ctx.db, registryId, timestamp(ctx.clock));
  const rows = (await allItemsOf(ctx.db, registryId)).filter(
    (row) => !row.archived_at || tallies.has(row.id),
  );
  const archived = new Set(rows.filter((row) => row.archived_at).map((row) => row.id));
  const all = await viewItems(ctx, registryId, { ...viewer, seesHidden: true }, rows);
  const isShown = (item: Item): boolean => !item.hide && !archived.has(item.id);
  const items = all.filter(isShown);
  const counted = all.filter(isShopProduct);
  return {
    added: count(counted, (item) => (isShown(item) ? item.quantity : item.purchased)),
    purchased: count(counted, (item) => item.purchased),
    available: count(counted, (item) =>
      item.collected || !isShown(item) || (takesUnits(item) && !item.inStock)
        ? 0
        : Math.max(0, item.quantity - item.purchased),
    ),
    giftItems: items.filter((item) => kindOf(item).countedIn === 'giftItems').length,
    groupGiftingItems: items.filter((item) => kindOf(item).countedIn === 'groupGiftingItems').length,
    fundedCents: sum(all, (item) => item.fundedCents ?? 0),
  };
}
