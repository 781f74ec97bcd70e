import type { Availability, Takes } from '#shared/vocabulary';
import type { KnownOffer } from '../catalog/offers';
import type { ItemProgress } from '../registries/items/progress';

/** Money can be given toward a gift that is out of stock. */
const availabilityBy: Record<Takes, (progress: ItemProgress, offer: KnownOffer) => Availability> = {
  units: ({ available }, { inStock }) => (!inStock ? 'outOfStock' : available > 0 ? 'open' : 'held'),
  amount: ({ roomCents }) => (roomCents === 0 ? 'held' : 'open'),
  promise: ({ available }) => (available > 0 ? 'open' : 'promised'),
};

/** Whether a gift can be given now, for the list, the embedded list and the desk alike. */
export function availabilityOf(
  takes: Takes,
  progress: ItemProgress,
  offer: KnownOffer,
  isListOpen: boolean,
): Availability {
  if (progress.isDone || progress.collected) return 'done';
  if (!offer.listed) return 'gone';
  return isListOpen ? availabilityBy[takes](progress, offer) : 'closed';
}
