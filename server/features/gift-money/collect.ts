import { timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { newId } from '#server/platform/ids';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { requireConfirmedUser } from '../accounts/email-confirmation';
import { findItem } from '../registries/items/queries';
import { talliesOf } from '../registries/items/tally-queries';
import { type RegistryTx, withRegistryLock } from '../registries/queries';
import { appendEntry, type CardRow, cardsOf, findCard, insertCard, updateCard } from './queries';
import { cardCode, collectable } from './rules';

interface Collection {
  registryId: string;
  itemId: string;
  userId: string;
}

export async function nextCardNumber(db: Db, registryId: string, itemId: string): Promise<number> {
  return (await cardsOf(db, registryId)).filter((card) => card.item_id === itemId).length + 1;
}

/** The debit, the card and the job that issues it, together. */
export async function recordCard(
  tx: RegistryTx,
  { registryId, itemId, userId }: Collection,
  amountCents: number,
  swept: 0 | 1,
): Promise<CardRow> {
  const number = await nextCardNumber(tx.db, registryId, itemId);
  const place = { registry_id: registryId, item_id: itemId, created_at: timestamp(tx.clock) };
  const card: CardRow = {
    ...place,
    id: newId(),
    number,
    code: cardCode(tx.secrets.cardCode, itemId, number),
    amount_cents: amountCents,
    collected_by: userId,
    swept,
    issued_at: null,
    redeemed_at: null,
  };
  await insertCard(tx, card);
  await appendEntry(tx, { ...place, type: 'collect', amount_cents: -amountCents, card_id: card.id });
  await tx.jobs.enqueue('issue-card', { cardId: card.id }, { subject: card.id });
  return card;
}

export async function payOut(tx: RegistryTx, collection: Collection, swept: 0 | 1): Promise<CardRow | null> {
  const tallies = await talliesOf(tx.db, collection.registryId, timestamp(tx.clock));
  const amountCents = collectable(tallies, collection.itemId);
  return amountCents === 0 ? null : recordCard(tx, collection, amountCents, swept);
}

export async function collect(ctx: Platform, collection: Collection): Promise<CardRow> {
  const { db, jobs } = ctx;
  const { registryId, itemId, userId } = collection;
  const card = await withRegistryLock(ctx, registryId, async (tx) => {
    if (!(await findItem(tx.db, registryId, itemId))) throw new ProblemError('item_not_found', { itemId });
    await requireConfirmedUser(tx.db, userId);
    return payOut(tx, collection, 0);
  });
  if (!card) throw new ProblemError('nothing_to_collect', { itemId });
  await jobs.attempt('issue-card', card.id);
  return (await findCard(db, card.id)) ?? card;
}

export function redeem(ctx: Platform, registryId: string, cardId: string): Promise<CardRow> {
  const { clock } = ctx;
  return withRegistryLock(ctx, registryId, async (tx) => {
    const card = await findCard(tx.db, cardId);
    if (card?.registry_id !== registryId) throw new ProblemError('card_not_found');
    if (!card.issued_at) throw new ProblemError('card_not_issued');
    return updateCard(tx, cardId, { redeemed_at: card.redeemed_at ?? timestamp(clock) });
  });
}
