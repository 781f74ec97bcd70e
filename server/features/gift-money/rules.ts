import { sum } from '#shared/money';
import { takesUnits } from '../registries/items/kinds';
import type { ItemRow } from '../registries/items/queries';
import { emptyTally, type Tally } from '../registries/items/tally-queries';

export function registryBalance(tallies: Map<string, Tally>): number {
  return sum([...tallies.values()], (tally) => tally.balanceCents);
}

/** A negative balance, which new money pays off before the owner gains any. */
export const debtOf = (tallies: Map<string, Tally>): number => Math.max(0, -registryBalance(tallies));

const freeOf = ({ balanceCents, withheldCents }: Tally): number => balanceCents - withheldCents;

/** One gift's debt, left by a refund after collecting, is netted against the others' money. */
export function collectable(tallies: Map<string, Tally>, itemIds: string[] = [...tallies.keys()]): number {
  const own = sum(itemIds, (id) => freeOf(tallies.get(id) ?? emptyTally));
  return Math.max(0, Math.min(own, sum([...tallies.values()], freeOf)));
}

/** Takes `cents` from the gifts in turn, as far as each has money. */
export function sharesOf(tallies: Map<string, Tally>, itemIds: string[], cents: number): Map<string, number> {
  const shares = new Map<string, number>();
  let left = cents;
  for (const id of itemIds) {
    const share = Math.min(left, freeOf(tallies.get(id) ?? emptyTally));
    if (share <= 0) continue;
    shares.set(id, share);
    left -= share;
  }
  return shares;
}

/** The products whose exchange has ever put money on the list. Owners see and collect them as one. */
export function exchangedItemIds(items: ItemRow[], tallies: Map<string, Tally>): string[] {
  return items
    .filter(takesUnits)
    .filter(({ id }) => Boolean(tallies.get(id)?.paidCents || tallies.get(id)?.collectedCents))
    .map(({ id }) => id);
}
