import { limits, minContributionCents } from '#shared/limits';
import { scaleRounded } from '#shared/money';
import { revisionOf } from '#server/platform/revision';
import { isFromElsewhere, isOpenEnded, type Kind, kindOf } from './kinds';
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

type Progress = (item: ItemRow, priceCents: number, tally: Tally) => ItemProgress;

const noTarget = { targetCents: null, roomCents: null, collected: false };

const openEndedProgress: Progress = (_item, priceCents, tally) => ({
  ...noTarget,
  priceCents,
  fundedCents: fundedOf(tally),
  heldCents: tally.heldCents,
  purchased: 0,
  held: 0,
  available: 1,
  isDone: false,
  minCents: limits.giftCardCents.min,
  maxCents: limits.giftCardCents.max,
});

const unitProgress: Progress = (item, priceCents, tally) => {
  const purchased = tally.purchasedUnits + item.received_elsewhere;
  const left = atLeastZero(item.quantity - purchased);
  const held = Math.min(left, tally.heldUnits);
  return {
    ...noTarget,
    priceCents,
    // A product's money is exchange credit, which only its owners may know of.
    fundedCents: 0,
    heldCents: tally.heldCents,
    purchased,
    held,
    available: left - held,
    isDone: left === 0,
    minCents: 0,
    maxCents: 0,
  };
};

const targetProgress: Progress = (item, priceCents, tally) => {
  const { quantity } = item;
  const fundedCents = fundedOf(tally);
  const wholeCents = item.frozen_target_cents ?? priceCents * quantity;
  const wanted = quantity - item.received_elsewhere;
  // Units that were received elsewhere leave the target, but never take it below what was given.
  const isPartly = wanted > 0 && wanted < quantity;
  const targetCents = isPartly
    ? Math.max(scaleRounded(wholeCents, wanted, quantity), fundedCents)
    : wholeCents;
  const collected = kindOf(item).isGroupGift && tally.collectedByOwner;
  // Units of a money gift are those that its owner has ordered.
  const isFilled = tally.purchasedUnits >= wanted;
  const leftCents = isFilled ? 0 : atLeastZero(targetCents - fundedCents);
  const heldCents = Math.min(leftCents, tally.heldCents);
  const roomCents = collected ? 0 : leftCents - heldCents;
  const fundedUnits = targetCents > 0 ? Math.floor((fundedCents * wanted) / targetCents) : 0;
  const purchased = isFilled
    ? quantity
    : Math.min(quantity, item.received_elsewhere + Math.max(fundedUnits, tally.purchasedUnits));
  return {
    priceCents,
    fundedCents,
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
};

const progressBy: Record<Kind['runsOutOf'], Progress> = {
  units: unitProgress,
  target: targetProgress,
  nothing: openEndedProgress,
};

export function progressOf(item: ItemRow, livePriceCents: number, tally: Tally = emptyTally): ItemProgress {
  return progressBy[kindOf(item).runsOutOf](item, item.own_price_cents ?? livePriceCents, tally);
}

/** Covers what an owner edits, so that a guest's checkout does not make an owner's form conflict. */
export function itemRevision(item: ItemRow): string {
  return revisionOf([
    item.quantity,
    item.received_elsewhere,
    item.most_wanted,
    item.note,
    isOpenEnded(item) && item.own_price_cents,
    ...(kindOf(item).isNamedByOwner ? [item.fund_name, item.fund_target_cents] : []),
    ...(item.name_translation ? [item.name_translation] : []),
    ...(item.has_changed_kind ? [item.kind] : []),
    ...(isFromElsewhere(item) ? [item.link, item.own_price_cents] : []),
  ]);
}
