import type { GiftCard, MoneyGift, Payout, Statement } from '#shared/contracts/gift-cards';
import type { Language } from '#shared/languages';
import { sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { mapLimited } from '#server/platform/batches';
import { timestamp } from '#server/platform/clock';
import { inSnapshot } from '#server/platform/db/open';
import type { Context } from '#server/platform/platform';
import { isStoreFailure, StoreQuotaError } from '#server/store/errors';
import { payeesOf } from '../registries/contacts/service';
import { describeItem, wasNeverListed } from '../registries/items/description';
import { takesAmount } from '../registries/items/kinds';
import { priceItems } from '../registries/items/pricing';
import { fundedOf, progressOf } from '../registries/items/progress';
import { allItemsOf } from '../registries/items/queries';
import { emptyTally, talliesOf, type Tally } from '../registries/items/tally-queries';
import { getRegistry } from '../registries/queries';
import { readCardBalance } from './card-balances';
import { type CardRow, cardsOf, lastMoneyHoldEnd } from './queries';
import { collectable, exchangedItemIds, registryBalance } from './rules';

/** A request asks the store about this many cards. The others show the balance that was last read. */
export const maxCardsAtOnce = 8;

/** With `known` the store is not asked, and with `skip` no balance is given at all. */
export type Balances = 'known' | 'skip';

/** Asks the store for the balances that most likely changed, and stops asking once it fails. */
export function describeCards(ctx: AppContext, cards: CardRow[], balances?: Balances): Promise<GiftCard[]> {
  let source: Balances | undefined = balances;
  const remainingOf = async (card: CardRow): Promise<number | null> => {
    if (balances === 'skip') return null;
    if (source === 'known' || !asked.has(card)) return card.remaining_cents;
    if (source === 'skip') return null;
    try {
      // An owner who keeps reloading must not use up the calls that others' payments need.
      return await ctx.store.quota.spend('idle', 1, () => readCardBalance(ctx, card.code));
    } catch (error) {
      if (!isStoreFailure(error)) throw error;
      source = error instanceof StoreQuotaError ? 'known' : 'skip';
      return remainingOf(card);
    }
  };
  const issued = cards.filter((card) => card.issued_at).toReversed();
  const isSpent = (card: CardRow): number => Number(card.remaining_cents === 0);
  const asked = new Set(issued.toSorted((a, b) => isSpent(a) - isSpent(b)).slice(0, maxCardsAtOnce));
  return mapLimited(cards, 4, async (card) => ({
    id: card.id,
    amountCents: card.amount_cents,
    code: card.issued_at ? card.code : null,
    redeemed: card.redeemed_at !== null,
    isForWholeList: card.is_for_whole_list === 1,
    collectedAt: card.created_at,
    remainingCents: await remainingOf(card),
  }));
}

export function statementOf(tallies: Tally[]): Statement {
  const total = (figure: keyof Statement): number => sum(tallies, (tally) => tally[figure]);
  return {
    paidCents: total('paidCents'),
    writtenOffCents: total('writtenOffCents'),
    balanceCents: total('balanceCents'),
    collectedCents: total('collectedCents'),
    refundedCents: total('refundedCents'),
  };
}

export async function payoutOf(
  { db, clock }: Pick<Context, 'db' | 'clock'>,
  registryId: string,
  tallies: Map<string, Tally>,
): Promise<Payout> {
  const all = [...tallies.values()];
  const hasMoney = all.some(({ balanceCents }) => balanceCents > 0);
  const { refundedCents, writtenOffCents } = statementOf(all);
  return {
    refundedCents,
    writtenOffCents,
    collectableCents: collectable(tallies),
    balanceCents: registryBalance(tallies),
    refundedAfterCollectingCents: hasMoney
      ? sum(all, ({ balanceCents, refundedCents }) => Math.min(refundedCents, Math.max(0, -balanceCents)))
      : 0,
    withheldCents: sum(all, ({ withheldCents }) => withheldCents),
    emailConfirmed: (await payeesOf(db, registryId)).length > 0,
    paymentAwaitedUntil: await lastMoneyHoldEnd(db, registryId, timestamp(clock)),
  };
}

const exchangeCreditName: Record<Language, string> = {
  en: 'Credit from exchanges',
  el: 'Πίστωση από αλλαγές',
};

export async function moneyOverview(
  ctx: AppContext,
  registryId: string,
  language: Language,
  balances?: Balances,
): Promise<{ items: MoneyGift[]; statement: Statement; payout: Payout }> {
  const now = timestamp(ctx.clock);
  const { registry, items, tallies, cardRows } = await inSnapshot(ctx.db, async (db) => ({
    registry: await getRegistry(db, registryId),
    items: await allItemsOf(db, registryId),
    tallies: await talliesOf(db, registryId, now),
    cardRows: await cardsOf(db, registryId),
  }));
  const shown = items.filter((item) => takesAmount(item) && (!item.archived_at || tallies.has(item.id)));
  const [priced, cards] = await Promise.all([
    priceItems(ctx, registry, shown, language, 'recent'),
    describeCards(ctx, cardRows, balances),
  ]);

  let unoffered = collectable(tallies);
  const moneyOf = (
    itemIds: string[],
  ): Pick<MoneyGift, 'balanceCents' | 'collectedCents' | 'offeredCents' | 'cards'> => {
    const { balanceCents, collectedCents } = statementOf(itemIds.map((id) => tallies.get(id) ?? emptyTally));
    const offeredCents = Math.min(unoffered, collectable(tallies, itemIds));
    unoffered -= offeredCents;
    return {
      balanceCents,
      collectedCents,
      offeredCents,
      cards: cards.filter((_card, index) => itemIds.includes(cardRows[index]?.item_id ?? '')),
    };
  };
  const moneyGifts = priced.map(({ item, offer, livePriceCents }): MoneyGift => ({
    ...describeItem(item, offer, language),
    ...progressOf(item, livePriceCents, tallies.get(item.id)),
    ...moneyOf([item.id]),
    ...(item.fund_target_cents !== null && { targetCents: item.fund_target_cents }),
    itemId: item.id,
    hide: !offer.listed,
    archived: item.archived_at !== null && !wasNeverListed(item),
  }));

  const exchanged = exchangedItemIds(items, tallies);
  if (exchanged[0]) {
    moneyGifts.push({
      ...moneyOf(exchanged),
      itemId: exchanged[0],
      kind: 'exchangeCredit',
      name: exchangeCreditName[language],
      primaryImage: null,
      selectedOptions: [],
      priceCents: 0,
      hide: false,
      archived: false,
      targetCents: null,
      fundedCents: sum(exchanged, (id) => fundedOf(tallies.get(id) ?? emptyTally)),
      heldCents: 0,
    });
  }
  return {
    items: moneyGifts,
    statement: statementOf([...tallies.values()]),
    payout: await payoutOf(ctx, registryId, tallies),
  };
}
