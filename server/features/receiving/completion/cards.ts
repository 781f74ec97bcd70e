import type { Completion } from '#shared/contracts/receiving';
import type { Language } from '#shared/languages';
import { sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { ProblemError } from '#server/platform/problem';
import { queueCardIssue } from '../../gift-money/ledger';
import { maxCardsAtOnce } from '../../gift-money/overview';
import { type CardRow, cardsOf, saveCardBalances } from '../../gift-money/queries';

export type AppliedCards = Completion['cards'];

export interface OwnCart {
  id: string;
  registryId: string;
  language: Language;
  totalCents: number;
}

export const centsOn = (cards: AppliedCards): number => sum(cards, (card) => card.remainingCents);

const wasSpent = (card: CardRow): boolean => card.remaining_cents === 0;

/** Adds the list's other unspent cards to those `already` on the cart. It throws unless the store takes each, and they hold `shownCents`. */
export async function applyCards(
  { db, store, jobs }: AppContext,
  cart: OwnCart,
  shownCents: number,
  already: AppliedCards = [],
): Promise<AppliedCards> {
  const { registryId } = cart;
  if ((await cardsOf(db, registryId)).some((card) => !card.issued_at)) {
    await queueCardIssue({ jobs, registry: { id: registryId } });
    await jobs.attempt('issue-cards', registryId);
  }
  const cards = await cardsOf(db, registryId);
  if (cards.some((card) => !card.issued_at)) throw new ProblemError('card_not_issued');

  const applied = [...already];
  const isShort = (): boolean => centsOn(applied) < Math.min(shownCents, cart.totalCents);
  for (const card of cards.toSorted((a, b) => Number(wasSpent(a)) - Number(wasSpent(b)))) {
    const { code } = card;
    if (applied.some((each) => each.code === code)) continue;
    // Each card costs two calls, so a list with many stops at those that it needs.
    const isPaidFor = applied.length >= maxCardsAtOnce && centsOn(applied) >= cart.totalCents;
    if (isPaidFor || (wasSpent(card) && !isShort())) break;
    const remainingCents = (await store.certificate(code))?.balanceCents ?? 0;
    // So that the owner is next shown what is really there, however many cards they have.
    await saveCardBalances(db, new Map([[code.toUpperCase(), remainingCents]]));
    if (remainingCents === 0) continue;
    if (!(await store.applyCertificate(cart.language, cart.id, code))) throw new ProblemError('card_refused');
    applied.push({ code, remainingCents, applied: true });
  }
  if (isShort()) throw new ProblemError('amount_changed', { remainingCents: centsOn(applied) });
  return applied;
}
