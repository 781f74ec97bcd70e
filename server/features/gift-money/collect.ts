import { sum } from '#shared/money';
import { timestamp } from '#server/platform/clock';
import { newId } from '#server/platform/ids';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { requireConfirmedUser } from '../accounts/email-confirmation';
import { allItemsOf } from '../registries/items/queries';
import { talliesOf } from '../registries/items/tally-queries';
import { type RegistryTx, withRegistryLock } from '../registries/lock-queries';
import { queueCardIssue } from './ledger';
import { appendEntry, type CardRow, findCard, insertCard, updateCard } from './queries';
import { collectable, exchangedItemIds, sharesOf } from './rules';

interface NewCard {
  /** How much of it comes from each gift. */
  shares: Map<string, number>;
  userId: string;
  swept: 0 | 1;
}

/** The debits, the card and the job that issues it, together. The card gets its code when it is issued. */
export async function recordCard(tx: RegistryTx, { shares, userId, swept }: NewCard): Promise<CardRow> {
  const [id, [firstItemId = '']] = [newId(), shares.keys()];
  const common = { registry_id: tx.registry.id, created_at: timestamp(tx.clock) };
  const card = await insertCard(tx, {
    ...common,
    id,
    item_id: firstItemId,
    code: id,
    code_style: 'pending',
    amount_cents: sum([...shares.values()], (cents) => cents),
    is_for_whole_list: shares.size > 1 ? 1 : 0,
    collected_by: userId,
    swept,
    mail_waits: 0,
    remaining_cents: null,
    balance_read_at: null,
    issued_at: null,
    redeemed_at: null,
  });
  for (const [item_id, cents] of shares)
    await appendEntry(tx, { ...common, item_id, type: 'collect', amount_cents: -cents, card_id: id });
  await queueCardIssue(tx);
  return card;
}

interface Collection {
  userId: string;
  /** Without it, the whole balance. */
  itemId?: string;
  amountCents?: number;
}

export async function recordCollection(
  tx: RegistryTx,
  { userId, itemId, amountCents }: Collection,
): Promise<CardRow> {
  const items = await allItemsOf(tx.db, tx.registry.id);
  if (itemId && !items.some(({ id }) => id === itemId)) throw new ProblemError('item_not_found', { itemId });
  await requireConfirmedUser(tx.db, userId);
  const tallies = await talliesOf(tx.db, tx.registry.id, timestamp(tx.clock));
  const exchanged = exchangedItemIds(items, tallies);
  const itemIds = !itemId ? items.map(({ id }) => id) : exchanged.includes(itemId) ? exchanged : [itemId];
  const mostCents = collectable(tallies, itemIds);
  if (mostCents === 0) throw new ProblemError('nothing_to_collect', { itemId });
  if (amountCents && amountCents > mostCents)
    throw new ProblemError('amount_changed', { remainingCents: mostCents });
  return recordCard(tx, { shares: sharesOf(tallies, itemIds, amountCents ?? mostCents), userId, swept: 0 });
}

export async function collect(
  ctx: Platform,
  collection: Collection & { registryId: string },
): Promise<CardRow> {
  const { registryId, itemId } = collection;
  const card = await withRegistryLock(ctx, registryId, (tx) => recordCollection(tx, collection));
  await ctx.jobs.attempt('issue-cards', registryId);
  const issued = (await findCard(ctx.db, card.id)) ?? card;
  if (issued.amount_cents === 0) throw new ProblemError('nothing_to_collect', { itemId });
  return issued;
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
