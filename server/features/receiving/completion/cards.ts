import type { Completion, NewCompletion } from '#shared/contracts/receiving';
import type { Language } from '#shared/languages';
import { sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import type { Context } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { readCardBalance } from '../../gift-money/card-balances';
import { recordCollection } from '../../gift-money/collect';
import { queueCardIssue } from '../../gift-money/ledger';
import { maxCardsAtOnce } from '../../gift-money/overview';
import { type CardRow, cardsOf } from '../../gift-money/queries';
import { collectable, exchangedItemIds, sharesOf } from '../../gift-money/rules';
import { allItemsOf } from '../../registries/items/queries';
import { talliesOf } from '../../registries/items/tally-queries';
import { withRegistryLock } from '../../registries/lock-queries';

type AppliedCards = Completion['cards'];

export interface OwnOrder extends NewCompletion {
  registryId: string;
  userId: string;
  language: Language;
}

type OwnCart = Pick<OwnOrder, 'registryId' | 'language'> & { id: string; totalCents: number };

const centsOn = (cards: AppliedCards): number => sum(cards, (card) => card.remainingCents);

const wasSpent = (card: CardRow): boolean => card.remaining_cents === 0;

function requireCents(remainingCents: number, dueCents: number): void {
  if (remainingCents < dueCents) throw new ProblemError('amount_changed', { remainingCents });
}

/** Adds the list's other unspent cards to those `already` on the cart. Spent ones are read again only to reach `dueCents`. */
async function applyCards(
  ctx: AppContext,
  cart: OwnCart,
  dueCents: number,
  already: AppliedCards = [],
): Promise<AppliedCards> {
  const { db, store, jobs } = ctx;
  const { registryId } = cart;
  if ((await cardsOf(db, registryId)).some((card) => !card.issued_at)) {
    await queueCardIssue({ jobs, registry: { id: registryId } });
    await jobs.attempt('issue-cards', registryId);
  }
  const cards = await cardsOf(db, registryId);
  if (cards.some((card) => !card.issued_at)) throw new ProblemError('card_not_issued');

  const applied = [...already];
  for (const card of cards.toSorted((a, b) => Number(wasSpent(a)) - Number(wasSpent(b)))) {
    const { code } = card;
    if (applied.some((each) => each.code === code)) continue;
    // Each card costs two calls, so a list with many stops at those that it needs.
    const isPaidFor = applied.length >= maxCardsAtOnce && centsOn(applied) >= cart.totalCents;
    if (isPaidFor || (wasSpent(card) && centsOn(applied) >= dueCents)) break;
    const remainingCents = await readCardBalance(ctx, code);
    if (remainingCents === 0) continue;
    if (!(await store.applyCertificate(cart.language, cart.id, code))) throw new ProblemError('card_refused');
    applied.push({ code, remainingCents });
  }
  return applied;
}

/** What the order may collect, up to `mostCents`: a card for each ordered gift, or one for the whole list. */
async function collectionsFor(
  { db, clock }: Context,
  { registryId, collect, lines }: OwnOrder,
  mostCents = Infinity,
): Promise<[itemId: string | undefined, cents: number][]> {
  if (!collect) return [];
  const tallies = await talliesOf(db, registryId, timestamp(clock));
  const cents = Math.min(mostCents, collectable(tallies));
  if (collect === 'all') return cents > 0 ? [[undefined, cents]] : [];
  // Credit from exchanging a product was not given toward it.
  const exchanged = exchangedItemIds(await allItemsOf(db, registryId), tallies);
  const itemIds = [...new Set(lines.map(({ itemId }) => itemId))].filter((id) => !exchanged.includes(id));
  return [...sharesOf(tallies, itemIds, cents)];
}

/**
 * Collecting cannot be undone, so it comes after all that can fail without it. It takes only what the list's cards
 * lack of the amount shown, which is nothing when the order is repeated.
 */
export async function payWithCards(ctx: AppContext, cart: OwnCart, order: OwnOrder): Promise<AppliedCards> {
  if (order.useCards === false) return [];
  const { registryId, userId, expectedCardsCents: shownCents } = order;
  const dueCents = Math.min(shownCents ?? 0, cart.totalCents);
  const collectableCents = sum(await collectionsFor(ctx, order), ([, cents]) => cents);
  const cards = await applyCards(ctx, cart, dueCents - collectableCents);
  requireCents(centsOn(cards) + collectableCents, dueCents);
  if (collectableCents === 0) return cards;

  const payingCents = await withRegistryLock(ctx, registryId, async (tx) => {
    const collections = await collectionsFor(tx, order, (shownCents ?? Infinity) - centsOn(cards));
    const total = centsOn(cards) + sum(collections, ([, cents]) => cents);
    requireCents(total, dueCents);
    for (const [itemId, amountCents] of collections)
      await recordCollection(tx, { itemId, amountCents, userId });
    return Math.min(total, cart.totalCents);
  });
  const all = await applyCards(ctx, cart, payingCents, cards);
  requireCents(centsOn(all), payingCents);
  return all;
}
