import { addDays, dateInAthens, startInAthens } from '#shared/calendar';
import type { CompletionOffer } from '#shared/contracts/receiving';
import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { day, timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import type { Context } from '#server/platform/platform';
import { collectable } from '../../gift-money/rules';
import { describeItem } from '../../registries/items/description';
import { isShopProduct, takesAmount } from '../../registries/items/kinds';
import { type Freshness, type PricedItem, priceItems } from '../../registries/items/pricing';
import { progressOf } from '../../registries/items/progress';
import { type ItemRow, listedItemsOf, quantitiesAt } from '../../registries/items/queries';
import { emptyTally, talliesOf } from '../../registries/items/tally-queries';
import { getRegistry, type RegistryRow } from '../../registries/queries';
import { hadDiscountElsewhere, hasDiscountedOrder, receivedCentsOf } from '../queries';

/** Whose holds are the owner's own. One list has one unpaid order of its owners' at a time. */
export const ownerVisitor = (registryId: string): { id: string } => ({ id: `owner:${registryId}` });

export interface Orderable extends PricedItem {
  available: number;
  discountedQuantity: number;
}

type Obstacle = NonNullable<CompletionOffer['discount']>['obstacle'];

export async function discountObstacle(
  { db, clock, config }: Context,
  { id, event_date }: RegistryRow,
): Promise<Obstacle> {
  if (await hasDiscountedOrder(db, id)) return 'used';
  if (await hadDiscountElsewhere(db, id, timestamp(clock, -365 * day))) return 'usedThisYear';
  if (!event_date || dateInAthens(clock.now()) <= event_date) return 'beforeEvent';
  return (await receivedCentsOf(db, id)) < (config.completionDiscount?.minReceivedCents ?? 0)
    ? 'tooLittleReceived'
    : null;
}

/** Prices items as products that go to the owner's own address, whatever guests give toward them. */
export async function priceForOwner(
  ctx: AppContext,
  registry: RegistryRow,
  items: ItemRow[],
  language: Language,
  freshness: Freshness,
): Promise<PricedItem[]> {
  const asProducts = items.map((item): ItemRow => ({ ...item, kind: 'product' }));
  const priced = await priceItems(ctx, registry, asProducts, language, freshness, 'owner');
  return priced.map((each, index) => ({ ...each, item: items[index] as ItemRow }));
}

export async function whatIsLeft(
  { db, clock }: Context,
  registry: RegistryRow,
  priced: PricedItem[],
): Promise<Orderable[]> {
  const { id, event_date } = registry;
  const tallies = await talliesOf(db, id, timestamp(clock), ownerVisitor(id));
  const listedAtEvent = await quantitiesAt(
    db,
    id,
    event_date ? startInAthens(addDays(event_date, 1)).toISOString() : timestamp(clock, day),
  );
  return priced.map((each) => {
    const { item } = each;
    const { purchasedUnits, heldUnits } = tallies.get(item.id) ?? emptyTally;
    const taken = purchasedUnits + heldUnits + item.received_elsewhere;
    const available = Math.max(0, item.quantity - taken);
    return {
      ...each,
      available,
      discountedQuantity: Math.min(available, Math.max(0, (listedAtEvent.get(item.id) ?? 0) - taken)),
    };
  });
}

export async function orderableItemsOf(db: Db, registryId: string): Promise<ItemRow[]> {
  return (await listedItemsOf(db, registryId)).filter(isShopProduct);
}

export async function completionOffer(
  ctx: AppContext,
  registryId: string,
  language: Language,
): Promise<CompletionOffer> {
  const { db, clock, config } = ctx;
  const registry = await getRegistry(db, registryId);
  const priced = await priceForOwner(
    ctx,
    registry,
    await orderableItemsOf(db, registryId),
    language,
    'recent',
  );
  const tallies = await talliesOf(db, registryId, timestamp(clock));
  const left = (await whatIsLeft(ctx, registry, priced)).filter(
    ({ available, offer }) => available > 0 && offer.listed && offer.inStock,
  );
  return {
    items: left.map(({ item, offer, livePriceCents, available, discountedQuantity }) => {
      const isMoney = takesAmount(item);
      const { fundedCents, isDone } = progressOf(item, livePriceCents, tallies.get(item.id));
      return {
        ...describeItem(item, offer, language),
        itemId: item.id,
        priceCents: livePriceCents,
        available,
        discountedQuantity,
        fundedCents,
        isFunded: isMoney && isDone,
        collectableCents: isMoney ? collectable(tallies, [item.id]) : 0,
      };
    }),
    discount: config.completionDiscount && {
      ...config.completionDiscount,
      obstacle: await discountObstacle(ctx, registry),
    },
  };
}
