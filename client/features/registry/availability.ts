import type { Item } from '#shared/contracts/items';
import type { Registry } from '#shared/contracts/registries';

export type Availability = 'open' | 'done' | 'gone' | 'closed' | 'outOfStock' | 'held';

export function availabilityOf(item: Item, registry: Registry): Availability {
  if (item.isDone || item.collected) return 'done';
  if (item.hide) return 'gone';
  if (registry.status === 'closed') return 'closed';
  if (item.kind !== 'product') return item.roomCents === 0 ? 'held' : 'open';
  if (!item.inStock) return 'outOfStock';
  return item.available > 0 ? 'open' : 'held';
}
