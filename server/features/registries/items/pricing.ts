import type { Address } from '#shared/contracts/address';
import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { within } from '#server/platform/deadline';
import { StoreUnavailableError } from '#server/store/errors';
import { withDescendants } from '../../catalog/categories';
import type { KnownOffer } from '../../catalog/offers';
import { priceDeliveredTo } from '../../catalog/tax';
import type { RegistryRow } from '../queries';
import { readAddress } from '../rules';
import { refOf } from './options';
import type { ItemRow } from './queries';

export interface PricedItem {
  item: ItemRow;
  offer: KnownOffer;
  /** Today's unit price where the item is delivered. */
  livePriceCents: number;
  deliverTo: Address | null;
}

export type Freshness = 'recent' | 'fresh';

/** How long a list waits for rates and categories that it has never read, as after a restart. */
const firstReadMs = 800;

type Destination = (offer: KnownOffer) => Address | null;

async function destinationOf(
  { config, catalog, store }: AppContext,
  registry: RegistryRow,
  language: Language,
): Promise<Destination> {
  if (registry.delivery === 'hold') return () => config.holdingAddress;
  const gifts = registry.gifts_address ?? registry.home_address;
  const equipment = registry.equipment_address ?? registry.home_address ?? gifts;
  if (gifts === equipment) return () => readAddress(gifts);
  const bulky = withDescendants(await catalog.categories(language), store.traits.equipmentCategoryIds);
  return (offer) => readAddress(offer.categoryIds.some((id) => bulky.has(id)) ? equipment : gifts);
}

export async function priceItems(
  ctx: AppContext,
  registry: RegistryRow,
  items: ItemRow[],
  language: Language,
  freshness: Freshness,
): Promise<PricedItem[]> {
  const offers = await ctx.catalog.offers[freshness](language, items.map(refOf));
  const atStorePrice = items.map((item, index): PricedItem => {
    const offer = offers[index] as KnownOffer;
    return { item, offer, livePriceCents: offer.priceCents, deliverTo: null };
  });
  const isShipped = ({ item, offer }: PricedItem): boolean =>
    item.kind === 'product' && offer.type === 'Physical';
  if (!registry.delivery || !atStorePrice.some(isShipped)) return atStorePrice;

  try {
    const reading = Promise.all([destinationOf(ctx, registry, language), ctx.catalog.taxRates()]);
    const [destination, rates] =
      (await (freshness === 'fresh' ? reading : within(firstReadMs, reading))) ?? [];
    if (!destination || !rates) throw new StoreUnavailableError('The tax rates are slow to come');
    return atStorePrice.map((priced) => {
      const deliverTo = isShipped(priced) ? destination(priced.offer) : null;
      return deliverTo
        ? { ...priced, deliverTo, livePriceCents: priceDeliveredTo(priced.offer, deliverTo, rates) }
        : priced;
    });
  } catch (error) {
    if (freshness === 'fresh' || !(error instanceof StoreUnavailableError)) throw error;
    return atStorePrice.map((priced) => ({ ...priced, offer: { ...priced.offer, stale: true } }));
  }
}
