import { limits, minContributionCents } from '#shared/limits';
import { revisionOf } from '#server/platform/revision';
import type { ItemRow } from './queries';
import { emptyTally, type Tally } from './tally-queries';

/** How far an item has come, and what a guest can still take of it. */
export interface ItemProgress {
  priceCents: number;
  purchased: number;
  held: number;
  available: number;
  isDone: boolean;
  fundedCents: number;
  heldCents: number;
  /** Null for products and gift cards. */
  targetCents: number | null;
  roomCents: number | null;
  minCents: number;
  maxCents: number;
  collected: boolean;
}

const atLeastZero = (value: number): number => Math.max(0, value);

export function fundedOf({ paidCents, refundedCents }: Tally): number {
  return paidCents - refundedCents;
}

export function progressOf(item: ItemRow, livePriceCents: number, tally: Tally = emptyTally): ItemProgress {
  const { kind, quantity } = item;
  const priceCents = item.own_price_cents ?? livePriceCents;
  // A product's money is exchange credit, which only its owners may know of.
  const fundedCents = kind === 'product' ? 0 : fundedOf(tally);
  const common = {
    priceCents,
    fundedCents,
    heldCents: tally.heldCents,
    targetCents: null,
    roomCents: null,
    collected: false,
  };

  if (kind === 'giftCard') {
    const { min, max } = limits.giftCardCents;
    return { ...common, purchased: 0, held: 0, available: 1, isDone: false, minCents: min, maxCents: max };
  }
  if (kind === 'product') {
    const purchased = tally.purchasedUnits + item.received_elsewhere;
    const left = atLeastZero(quantity - purchased);
    const held = Math.min(left, tally.heldUnits);
    return {
      ...common,
      purchased,
      held,
      available: left - held,
      isDone: left === 0,
      minCents: 0,
      maxCents: 0,
    };
  }

  const targetCents = item.frozen_target_cents ?? priceCents * quantity;
  const collected = kind === 'group' && tally.collectedByOwner;
  // Units of a money gift are those that its owner has ordered.
  const isFilled = item.received_elsewhere > 0 || tally.purchasedUnits >= quantity;
  const leftCents = isFilled ? 0 : atLeastZero(targetCents - fundedCents);
  const heldCents = Math.min(leftCents, tally.heldCents);
  const roomCents = collected ? 0 : leftCents - heldCents;
  const fundedUnits = targetCents > 0 ? Math.floor((fundedCents * quantity) / targetCents) : 0;
  const purchased = isFilled ? quantity : Math.min(quantity, Math.max(fundedUnits, tally.purchasedUnits));
  return {
    ...common,
    purchased,
    held: 0,
    available: roomCents > 0 ? quantity - purchased : 0,
    isDone: purchased >= quantity,
    heldCents,
    targetCents,
    roomCents,
    minCents: Math.min(minContributionCents, roomCents),
    maxCents: roomCents,
    collected,
  };
}

/** Covers what an owner edits, so that a guest's checkout does not make an owner's form conflict. */
export function itemRevision(item: ItemRow): string {
  return revisionOf([
    item.quantity,
    item.received_elsewhere,
    item.most_wanted,
    item.note,
    item.kind === 'giftCard' && item.own_price_cents,
  ]);
}
