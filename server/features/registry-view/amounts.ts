import { splitInProportion } from '#shared/money';
import { type PriceBucket, priceBuckets } from '#shared/vocabulary';
import type { ItemProgress } from '../registries/items/progress';

const bucketWidthCents = 5000;
const smallGiftsCents = [1000, 2000, 5000];

const ascending = (amounts: number[]): number[] => [...new Set(amounts)].sort((a, b) => a - b);

export function bucketOf(priceCents: number): PriceBucket {
  return priceBuckets[Math.floor(priceCents / bucketWidthCents)] ?? '150+';
}

/** Round amounts that fit, then all that is left. An open-ended gift has the list's amounts and its owner's suggestion. */
export function presetsOf(
  { roomCents, priceCents, minCents }: ItemProgress,
  listAmounts: number[],
): number[] {
  if (roomCents === 0) return [];
  // The smallest amount is only what a gift card starts with.
  if (roomCents === null)
    return ascending(priceCents > minCents ? [...listAmounts, priceCents] : listAmounts);
  const round = ascending([...smallGiftsCents, ...listAmounts]).filter((cents) => cents < roomCents);
  return [...round.slice(-3), roomCents];
}

/** When everyone in turn gives the share that they are shown, the target is met to the cent. */
export function nextShare(
  { targetCents, fundedCents, heldCents, minCents, maxCents }: ItemProgress,
  people: number,
): number {
  let covered = fundedCents + heldCents;
  const shares = splitInProportion(targetCents ?? 0, Array<number>(people).fill(1));
  const next = shares.find((share) => (covered -= share) < 0) ?? 0;
  return Math.min(maxCents, Math.max(minCents, next));
}
