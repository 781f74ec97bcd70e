import type { Item } from '#shared/contracts/items';

/** The amounts to offer beside what the cart has already. "All that is left" shrinks by as much. */
export function presetsBeside(
  { presetsCents = [], roomCents, maxCents = Infinity }: Item,
  inCartCents = 0,
): number[] {
  const presets = presetsCents.map((cents) => (cents === roomCents ? cents - inCartCents : cents));
  return [...new Set(presets)].filter((cents) => cents > 0 && cents <= maxCents - inCartCents);
}
