import type { Address } from '#shared/contracts/address';
import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { within } from '#server/platform/deadline';
import { StoreUnavailableError } from '#server/store/errors';
import { withDescendants } from '../../catalog/categories';
import type { KnownOffer } from '../../catalog/offers';
import { priceDeliveredTo, shopAddressTaxedAs } from '../../catalog/tax';
import type { RegistryRow } from '../queries';
import { readAddress } from '../rules';
import { isFromElsewhere, takesUnits } from './kinds';
import { storeRefsOf } from './options';
import { outsideOffer } from './outside';
import type { ItemRow } from './queries';

export interface PricedItem {
  item: ItemRow;
  offer: KnownOffer;
  /** Today's unit price where the item is delivered. */
  livePriceCents: number;
  /** The address that the store is given. For a guest it is never the owner's. */
  deliverTo: Address | null;
  /** It ends up at the list's address for equipment. */
  isBulky: boolean;
}

export type Freshness = 'recent' | 'fresh';

/** How long a list waits for rates and categories that it has never read, as after a restart. */
const firstReadMs = 800;

const isShipped = ({ item, offer }: PricedItem): boolean => takesUnits(item) && offer.type === 'Physical';

type Destination = (offer: KnownOffer) => { address: Address | null; isBulky: boolean };

async function ownersAddressOf(
  { catalog, store }: AppContext,
  registry: RegistryRow,
  language: Language,
): Promise<Destination> {
  const gifts = registry.gifts_address ?? registry.home_address;
  const equipment = registry.equipment_address ?? registry.home_address ?? gifts;
  if (gifts === equipment) return () => ({ address: readAddress(gifts), isBulky: false });
  const bulky = withDescendants(await catalog.categories(language), store.traits.equipmentCategoryIds);
  return (offer) => {
    const isBulky = offer.categoryIds.some((id) => bulky.has(id));
    return { address: readAddress(isBulky ? equipment : gifts), isBulky };
  };
}

export async function priceItems(
  ctx: AppContext,
  registry: RegistryRow,
  items: ItemRow[],
  language: Language,
  freshness: Freshness,
  buyer: 'guest' | 'owner' = 'guest',
): Promise<PricedItem[]> {
  const offers = (await ctx.catalog.offers[freshness](language, storeRefsOf(items))).values();
  const atStorePrice = items.map((item): PricedItem => {
    const offer = isFromElsewhere(item) ? outsideOffer(ctx) : (offers.next().value as KnownOffer);
    return { item, offer, livePriceCents: offer.priceCents, deliverTo: null, isBulky: false };
  });
  if (!atStorePrice.some(isShipped)) return atStorePrice;

  const shop = ctx.config.holdingAddress;
  // With no choice of delivery, goods stay at the shop and cost what its catalogue says.
  if (buyer === 'guest' && !registry.delivery)
    return atStorePrice.map((priced) => ({ ...priced, deliverTo: isShipped(priced) ? shop : null }));

  try {
    const reading = Promise.all([
      buyer === 'owner' || registry.delivery === 'address'
        ? ownersAddressOf(ctx, registry, language)
        : () => ({ address: shop, isBulky: false }),
      ctx.catalog.taxRates(),
    ]);
    const [destination, rates] =
      (await (freshness === 'fresh' ? reading : within(firstReadMs, reading))) ?? [];
    if (!destination || !rates) throw new StoreUnavailableError('The tax rates are slow to come');
    return atStorePrice.map((priced) => {
      if (!isShipped(priced)) return priced;
      const { address, isBulky } = destination(priced.offer);
      const deliverTo =
        buyer === 'owner' ? address : shop && shopAddressTaxedAs(address ?? shop, shop, rates);
      return deliverTo
        ? { ...priced, deliverTo, isBulky, livePriceCents: priceDeliveredTo(priced.offer, deliverTo, rates) }
        : priced;
    });
  } catch (error) {
    if (freshness === 'fresh' || !(error instanceof StoreUnavailableError)) throw error;
    return atStorePrice.map((priced) => ({ ...priced, offer: { ...priced.offer, stale: true } }));
  }
}
