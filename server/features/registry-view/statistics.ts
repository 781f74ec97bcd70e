import type { Item, Statistics } from '#shared/contracts/items';
import type { Language } from '#shared/languages';
import { sum } from '#shared/money';
import { type PriceBucket, priceBuckets } from '#shared/vocabulary';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import { fundedOf } from '../registries/items/progress';
import { talliesOf } from '../registries/items/tally-queries';
import { viewItems } from './items';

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

/** Counted from the rows that a guest sees, so that the two always agree. */
export async function statisticsOf(
  ctx: AppContext,
  registryId: string,
  language: Language,
): Promise<Statistics> {
  const items = await viewItems(ctx, registryId, { language, isOwner: false });
  const tallies = await talliesOf(ctx.db, registryId, timestamp(ctx.clock));
  const counted = items.filter((item) => item.kind !== 'giftCard');
  return {
    added: count(counted, (item) => item.quantity),
    purchased: count(counted, (item) => item.purchased),
    available: count(counted, (item) => (item.collected ? 0 : Math.max(0, item.quantity - item.purchased))),
    giftItems: items.filter(({ kind }) => kind === 'giftCard' || kind === 'virtual').length,
    groupGiftingItems: items.filter(({ kind }) => kind === 'group').length,
    fundedCents: sum([...tallies.values()], fundedOf),
  };
}
