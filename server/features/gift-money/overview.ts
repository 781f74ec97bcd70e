import type { GiftCard, MoneyGift, Statement } from '#shared/contracts/gift-cards';
import type { Language } from '#shared/languages';
import { sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { mapLimited } from '#server/platform/batches';
import { timestamp } from '#server/platform/clock';
import { inSnapshot } from '#server/platform/db/open';
import { type Store, StoreRefusedError, StoreUnavailableError } from '#server/store/store';
import { describeItem } from '../registries/items/description';
import { priceItems } from '../registries/items/pricing';
import { progressOf } from '../registries/items/progress';
import { allItemsOf } from '../registries/items/queries';
import { emptyTally, talliesOf, type Tally } from '../registries/items/tally-queries';
import { getRegistry } from '../registries/queries';
import { type CardRow, cardsOf } from './queries';
import { collectable } from './rules';

/** Asks the store for each card's balance, and stops asking once it fails. */
export function describeCards(store: Store, cards: CardRow[]): Promise<GiftCard[]> {
  let storeAnswers = true;
  const remainingOf = async (code: string): Promise<number | null> => {
    try {
      return storeAnswers ? ((await store.certificate(code))?.balanceCents ?? null) : null;
    } catch (error) {
      if (!(error instanceof StoreUnavailableError || error instanceof StoreRefusedError)) throw error;
      storeAnswers = false;
      return null;
    }
  };
  return mapLimited(cards, 4, async (card) => ({
    id: card.id,
    amountCents: card.amount_cents,
    code: card.issued_at ? card.code : null,
    redeemed: card.redeemed_at !== null,
    collectedAt: card.created_at,
    remainingCents: card.issued_at ? await remainingOf(card.code) : null,
  }));
}

function statementOf(tallies: Tally[]): Statement {
  const total = (figure: keyof Statement): number => sum(tallies, (tally) => tally[figure]);
  return {
    paidCents: total('paidCents'),
    writtenOffCents: total('writtenOffCents'),
    balanceCents: total('balanceCents'),
    collectedCents: total('collectedCents'),
    refundedCents: total('refundedCents'),
  };
}

export async function moneyOverview(
  ctx: AppContext,
  registryId: string,
  language: Language,
): Promise<{ items: MoneyGift[]; statement: Statement }> {
  const now = timestamp(ctx.clock);
  const { registry, items, tallies, cardRows } = await inSnapshot(ctx.db, async (db) => ({
    registry: await getRegistry(db, registryId),
    items: await allItemsOf(db, registryId),
    tallies: await talliesOf(db, registryId, now),
    cardRows: await cardsOf(db, registryId),
  }));
  const shown = items.filter(
    (item) => item.kind !== 'product' && (!item.archived_at || tallies.has(item.id)),
  );
  const [priced, cards] = await Promise.all([
    priceItems(ctx, registry, shown, language, 'recent'),
    describeCards(ctx.store, cardRows),
  ]);

  const moneyGifts = priced.map(({ item, offer, livePriceCents }): MoneyGift => {
    const tally = tallies.get(item.id) ?? emptyTally;
    return {
      ...describeItem(item, offer, language),
      ...progressOf(item, livePriceCents, tally),
      itemId: item.id,
      hide: !offer.listed,
      archived: item.archived_at !== null,
      balanceCents: tally.balanceCents,
      collectedCents: tally.collectedCents,
      availableCents: collectable(tallies, item.id),
      cards: cards.filter((_card, index) => cardRows[index]?.item_id === item.id),
    };
  });
  return { items: moneyGifts, statement: statementOf([...tallies.values()]) };
}
