import { splitInProportion } from '#shared/money';
import { type PriceBucket, priceBuckets } from '#shared/vocabulary';
import type { ItemProgress } from '../registries/items/progress';

const bucketWidthCents = 5000;
const usualGiftsCents = [1000, 2000, 5000, 10_000];

export function bucketOf(priceCents: number): PriceBucket {
  return priceBuckets[Math.floor(priceCents / bucketWidthCents)] ?? '150+';
}

/** Round amounts that fit, then all that is left; for a gift card, the owner's suggestion instead. */
export function presetsOf({ roomCents, priceCents }: ItemProgress): number[] {
  if (roomCents === 0) return [];
  const round = usualGiftsCents.filter((cents) => cents < (roomCents ?? Infinity)).slice(-3);
  return [...new Set([...round, roomCents ?? priceCents])].sort((a, b) => a - b);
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
