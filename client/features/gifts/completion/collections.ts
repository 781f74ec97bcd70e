import type { CompletionOffer } from '#shared/contracts/receiving';

export interface Collection {
  /** Without it, the whole balance. */
  itemId?: string;
  amountCents: number;
}

/** The money that was given for these gifts, and never more together than the list has. */
export function collectionsFor(items: CompletionOffer['items'], balanceCents: number): Collection[] {
  let leftCents = balanceCents;
  return items.flatMap(({ itemId, takes, collectableCents }) => {
    const amountCents = takes === 'units' ? 0 : Math.min(collectableCents, leftCents);
    leftCents -= amountCents;
    return amountCents > 0 ? [{ itemId, amountCents }] : [];
  });
}
