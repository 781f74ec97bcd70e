import type { ProductDetails } from '#shared/contracts/catalog';
import type { Item, NewItem } from '#shared/contracts/items';
import type { Registry } from '#shared/contracts/registries';

/** Where the catalogue's products go: onto a registry's list or, with no registry, into the shopper's cart. */
export interface Destination {
  registry: Registry | null;
  items: Item[];
  /** False when the shopper thought better of it. */
  take: (product: ProductDetails, choice: NewItem) => Promise<boolean>;
}
