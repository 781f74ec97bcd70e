import type { Item } from '#shared/contracts/items';
import { paths } from '#shared/paths';

/** Still wanted, but guests cannot buy it. */
export function needsReplacing({ isOpenEnded, availability }: Item): boolean {
  return !isOpenEnded && (availability === 'gone' || availability === 'outOfStock');
}

/** The catalogue, opened at the gift's category, where the next choice takes the gift's place. */
export function replacementPath(registryId: string, { id, categoryId }: Item): string {
  return `${paths.addProducts(registryId)}?replace=${id}${categoryId ? `&category=${categoryId}` : ''}`;
}

export function hasReceived({ purchased, fundedCents }: Item): boolean {
  return purchased > 0 || Boolean(fundedCents);
}
