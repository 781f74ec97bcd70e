import type { Product } from '#shared/contracts/catalog';
import type { Item, NewItem } from '#shared/contracts/items';
import type { Registry } from '#shared/contracts/registries';
import { dearGiftCents } from '#shared/limits';

/** Where the catalogue's products go: onto a registry's list or, with no registry, into the shopper's cart. */
export interface Destination {
  registry: Registry | null;
  items: Item[];
  /** The listed gift whose place the next choice takes. */
  replaced?: Item;
  /** Its products are a starter collection's, whose dear ones begin as group gifts. */
  isStarter?: boolean;
  /** False when the product's dialog is not to be closed: the shopper thought better of it, or the page has moved on. */
  take: (product: Product, choice: NewItem) => Promise<boolean>;
}

export type ListDestination = Destination & { registry: Registry };

/** A replacement is wanted as many times as the old gift still was. */
export function startingQuantity({ replaced }: Destination): number {
  return replaced ? Math.max(1, replaced.quantity - replaced.purchased) : 1;
}

export function startsAsGroup({ registry, replaced, isStarter }: Destination, product: Product): boolean {
  if (product.isVirtual) return false;
  if (replaced) return replaced.isGroupGifting;
  return registry?.type === 'group-activity' || (isStarter === true && product.priceCents >= dearGiftCents);
}
