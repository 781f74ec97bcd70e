import { createHmac } from 'node:crypto';
import { sum } from '#shared/money';
import { toBase32 } from '#server/platform/ids';
import { emptyTally, type Tally } from '../registries/items/tally-queries';

export function registryBalance(tallies: Map<string, Tally>): number {
  return sum([...tallies.values()], (tally) => tally.balanceCents);
}

/** One item's debt, left by a refund after collecting, is netted against the others' money. */
export function collectable(tallies: Map<string, Tally>, itemId: string): number {
  const free = ({ balanceCents, withheldCents }: Tally): number => balanceCents - withheldCents;
  return Math.max(0, Math.min(free(tallies.get(itemId) ?? emptyTally), sum([...tallies.values()], free)));
}

/**
 * 80 bits in 19 characters; the store cuts codes at 20. It is derived, not drawn, so that a restored backup
 * arrives at the same code and finds the certificate instead of issuing another.
 */
export function cardCode(key: string, itemId: string, cardNumber: number): string {
  const hash = createHmac('sha256', key).update(`${itemId}:${cardNumber}`).digest();
  return toBase32(hash.subarray(0, 16))
    .toUpperCase()
    .replace(/(.{4})(?!$)/g, '$1-');
}
