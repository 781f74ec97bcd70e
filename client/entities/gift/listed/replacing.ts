import type { Item } from '#shared/contracts/items';
import { paths } from '#shared/paths';

/** Still wanted, but guests cannot buy it. Money can be given toward a gift that is only out of stock. */
export function needsReplacing({ kind, hide, inStock, isDone, collected }: Item): boolean {
  return kind !== 'giftCard' && !isDone && !collected && (hide || (kind === 'product' && !inStock));
}

/** The catalogue, opened at the gift's category, where the next choice takes the gift's place. */
export function replacementPath(registryId: string, { id, categoryId }: Item): string {
  return `${paths.addProducts(registryId)}?replace=${id}${categoryId ? `&category=${categoryId}` : ''}`;
}

export function hasReceived({ purchased, fundedCents }: Item): boolean {
  return purchased > 0 || Boolean(fundedCents);
}
