import { hour, timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { raiseFlag, resolveFlag } from '#server/platform/flags';
import { newId } from '#server/platform/ids';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { requireConfirmedUser } from '../accounts/email-confirmation';
import { findItem } from '../registries/items/queries';
import { talliesOf } from '../registries/items/tally-queries';
import { getRegistry, lockRegistry, ownersOf, registriesOf } from '../registries/queries';
import { closesAt, isOpen } from '../registries/rules';
import { appendEntry, type CardRow, cardsOf, findCard, insertCard, lastHoldEnd, updateCard } from './queries';
import { cardCode, collectable, registryBalance } from './rules';

interface Collection {
  registryId: string;
  itemId: string;
  userId: string;
}

export async function nextCardNumber(db: Db, registryId: string, itemId: string): Promise<number> {
  return (await cardsOf(db, registryId)).filter((card) => card.item_id === itemId).length + 1;
}

/** The debit, the card and the job that issues it, together. Call with the registry locked. */
export async function recordCard(
  { clock, jobs, secrets }: Platform,
  trx: Db,
  { registryId, itemId, userId }: Collection,
  amountCents: number,
  swept: 0 | 1,
): Promise<CardRow> {
  const number = await nextCardNumber(trx, registryId, itemId);
  const place = { registry_id: registryId, item_id: itemId, created_at: timestamp(clock) };
  const card: CardRow = {
    ...place,
    id: newId(),
    number,
    code: cardCode(secrets.cardCode, itemId, number),
    amount_cents: amountCents,
    collected_by: userId,
    swept,
    issued_at: null,
    redeemed_at: null,
  };
  await insertCard(trx, card);
  await appendEntry(trx, { ...place, type: 'collect', amount_cents: -amountCents, card_id: card.id });
  await jobs.enqueue(trx, 'issue-card', { cardId: card.id }, { subject: card.id });
  return card;
}

async function payOut(
  platform: Platform,
  trx: Db,
  collection: Collection,
  swept: 0 | 1,
): Promise<CardRow | null> {
  const tallies = await talliesOf(trx, collection.registryId, timestamp(platform.clock));
  const amountCents = collectable(tallies, collection.itemId);
  return amountCents === 0 ? null : recordCard(platform, trx, collection, amountCents, swept);
}

export async function collect(platform: Platform, collection: Collection): Promise<CardRow> {
  const { db, jobs } = platform;
  const { registryId, itemId, userId } = collection;
  const card = await db.transaction().execute(async (trx) => {
    await lockRegistry(trx, registryId);
    if (!(await findItem(trx, registryId, itemId))) throw new ProblemError('item_not_found', { itemId });
    await requireConfirmedUser(trx, userId);
    return payOut(platform, trx, collection, 0);
  });
  if (!card) throw new ProblemError('nothing_to_collect', { itemId });
  await jobs.attempt('issue-card', card.id);
  return (await findCard(db, card.id)) ?? card;
}

export function redeem({ db, clock }: Platform, registryId: string, cardId: string): Promise<CardRow> {
  return db.transaction().execute(async (trx) => {
    await lockRegistry(trx, registryId);
    const card = await findCard(trx, cardId);
    if (card?.registry_id !== registryId) throw new ProblemError('card_not_found');
    if (!card.issued_at) throw new ProblemError('card_not_issued');
    return updateCard(trx, cardId, { redeemed_at: card.redeemed_at ?? timestamp(clock) });
  });
}

/** Collects every balance of a closed registry, or puts itself off until it can. */
export async function sweep(platform: Platform, registryId: string): Promise<void> {
  const { db, clock, jobs } = platform;
  const flag = { kind: 'sweep-waiting', subject: registryId } as const;
  const putOff = (on: Db, runAt: string): Promise<void> =>
    jobs.enqueue(on, 'sweep', { registryId }, { subject: registryId, runAt });

  const seen = await getRegistry(db, registryId);
  const hasMoney = registryBalance(await talliesOf(db, registryId, timestamp(clock))) > 0;
  if (!hasMoney || isOpen(seen, clock.now())) {
    await resolveFlag(clock, db, flag);
    const end = closesAt(seen);
    if (hasMoney && end) await putOff(db, end.toISOString());
    return;
  }

  await db.transaction().execute(async (trx) => {
    const now = timestamp(clock);
    const registry = await lockRegistry(trx, registryId);
    if (isOpen(registry, clock.now()) || registry.suspended_at) return;
    const holdEnd = await lastHoldEnd(trx, registryId);
    if (holdEnd && holdEnd > now) return putOff(trx, holdEnd);

    const payee = (await ownersOf(trx, registryId)).find((owner) => owner.email_confirmed_at);
    if (!payee) {
      await raiseFlag(
        platform,
        trx,
        flag,
        `Registry ${registryId} is closed with money, but no owner has a confirmed address.`,
      );
      return putOff(trx, timestamp(clock, hour));
    }
    for (const [itemId, tally] of await talliesOf(trx, registryId, now)) {
      if (tally.balanceCents > 0) await payOut(platform, trx, { registryId, itemId, userId: payee.id }, 1);
    }
    await resolveFlag(clock, trx, flag);
  });
}

export async function sweepRegistriesOf({ db, jobs }: Platform, userId: string): Promise<void> {
  for (const { id } of await registriesOf(db, userId))
    await jobs.enqueue(db, 'sweep', { registryId: id }, { subject: id });
}
