import { formatCents, sum } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { raiseFlag } from '#server/platform/alerts/flags';
import { timestamp } from '#server/platform/clock';
import { payeesOf } from '../registries/contacts/service';
import { itemNames } from '../registries/items/description';
import { kindOf, takesAmount } from '../registries/items/kinds';
import { allItemsOf, type ItemRow } from '../registries/items/queries';
import { talliesOf } from '../registries/items/tally-queries';
import { type RegistryTx, withRegistryLock } from '../registries/lock-queries';
import { ownersOf } from '../registries/queries';
import { queueSweep } from '../registries/queue-sweep';
import { itemCardCode, listCardCode } from './card-codes';
import { recordCard } from './collect';
import { balanceChanged } from './ledger';
import { mailCard } from './mails';
import {
  appendEntry,
  type CardRow,
  cardsOf,
  endOldCodeCheck,
  needsOldCodeCheck,
  updateCard,
} from './queries';
import { registryBalance, sharesOf } from './rules';

interface Code {
  code: string;
  style: 'item' | 'list';
  /** The gift that an old-style code belongs to. */
  itemId?: string;
}

/** Changes a card's amount, and the balance with it. */
async function correct(tx: RegistryTx, card: CardRow, cents: number): Promise<CardRow> {
  const { id, registry_id, item_id, amount_cents } = card;
  if (cents === amount_cents) return card;
  await appendEntry(tx, {
    registry_id,
    item_id,
    card_id: id,
    type: 'correction',
    amount_cents: amount_cents - cents,
    created_at: timestamp(tx.clock),
  });
  await balanceChanged(tx);
  return updateCard(tx, id, { amount_cents: cents });
}

/** Debits a certificate that the store has and no card here stands for. */
async function recordForgottenCard(
  tx: RegistryTx,
  cents: number,
  itemId: string | undefined,
): Promise<CardRow> {
  const { id } = tx.registry;
  const tallies = await talliesOf(tx.db, id, timestamp(tx.clock));
  // The store does not say whose money it was. Collecting closes a group gift, so those are guessed last.
  const rank = (item: ItemRow): number =>
    tallies.get(item.id)?.balanceCents === cents ? 0 : kindOf(item).isGroupGift ? 2 : 1;
  const likeliestFirst = (await allItemsOf(tx.db, id)).toSorted((a, b) => rank(a) - rank(b));
  const itemIds = itemId ? [itemId] : likeliestFirst.map((item) => item.id);
  const shares = sharesOf(tallies, itemIds, cents);
  const debtor = itemIds.find((each) => tallies.get(each)?.paidCents) ?? itemIds[0] ?? '';
  const uncovered = cents - sum([...shares.values()], (share) => share);
  if (uncovered > 0) shares.set(debtor, (shares.get(debtor) ?? 0) + uncovered);
  const [founder] = await ownersOf(tx.db, id);
  const card = await recordCard(tx, { shares, userId: founder?.id ?? '', swept: 0 });
  await balanceChanged(tx);
  return card;
}

/** Books a certificate that stands at the store. The store's amount is the truth. */
async function book(
  ctx: AppContext,
  registryId: string,
  { code, style, itemId }: Code,
  storeCents: number,
): Promise<void> {
  const nameOf = await itemNames(ctx, await allItemsOf(ctx.db, registryId));
  await withRegistryLock(ctx, registryId, async (tx) => {
    const cards = await cardsOf(tx.db, registryId);
    const waiting =
      cards.find((card) => card.code === code) ??
      cards.find((card) => card.code_style === 'pending' && (itemId ?? card.item_id) === card.item_id);
    if (waiting?.issued_at) return;
    if (waiting && waiting.amount_cents !== storeCents) {
      const message = `A card of registry ${registryId} was to hold ${formatCents(waiting.amount_cents, 'en')}, but the store had issued its code for ${formatCents(storeCents, 'en')}. The ledger now follows the store.`;
      await raiseFlag(tx, { kind: 'card-corrected', subject: waiting.id }, message);
    }
    const { id, swept } = waiting
      ? await correct(tx, waiting, storeCents)
      : await recordForgottenCard(tx, storeCents, itemId);
    const card = await updateCard(tx, id, {
      code,
      code_style: style,
      issued_at: timestamp(tx.clock),
      mail_waits: swept,
    });
    if (!swept) await mailCard(tx, card, nameOf);
    await queueSweep(tx, registryId);
  });
}

async function bookIfAtStore(ctx: AppContext, registryId: string, code: Code): Promise<boolean> {
  const certificate = await ctx.store.certificate(code.code);
  if (certificate) await book(ctx, registryId, code, certificate.amountCents);
  return certificate !== null;
}

/** A restored backup of format 1 may lack cards that the release went on to issue. */
async function findOldStyleCards(ctx: AppContext, registryId: string): Promise<void> {
  if (!(await needsOldCodeCheck(ctx.db, registryId))) return;
  const cards = await cardsOf(ctx.db, registryId);
  for (const { id: itemId } of (await allItemsOf(ctx.db, registryId)).filter(takesAmount)) {
    const known = cards.filter((card) => card.item_id === itemId && card.code_style === 'item');
    for (const { code } of known.filter((card) => !card.issued_at))
      await bookIfAtStore(ctx, registryId, { code, style: 'item', itemId });
    let number = known.length + 1;
    while (
      await bookIfAtStore(ctx, registryId, {
        code: itemCardCode(ctx.secrets.cardCode, itemId, number),
        style: 'item',
        itemId,
      })
    )
      number++;
  }
  await withRegistryLock(ctx, registryId, endOldCodeCheck);
}

/** A forgotten certificate, or a refund, may have taken the money of a card that is still waiting. */
function lowerToBalance(ctx: AppContext, card: CardRow): Promise<CardRow> {
  return withRegistryLock(ctx, card.registry_id, async (tx) => {
    const balance = registryBalance(await talliesOf(tx.db, card.registry_id, timestamp(tx.clock)));
    return correct(tx, card, Math.max(0, card.amount_cents + Math.min(0, balance)));
  });
}

/**
 * Issues a list's waiting cards, one at a time. Each code is looked up first, because an earlier attempt may have
 * worked although its reply was lost, or a restore may have forgotten it. Nothing is created until the store has no
 * certificate that we do not know of, so no money is ever put on two.
 */
export async function issueCards(ctx: AppContext, registryId: string): Promise<void> {
  const { db, store, config, secrets } = ctx;
  await findOldStyleCards(ctx, registryId);
  for (let justCreated = false; ;) {
    const cards = await cardsOf(db, registryId);
    const waiting = cards.find((card) => !card.issued_at);
    if (!waiting && justCreated) return;
    const number = cards.filter((card) => card.code_style === 'list').length + 1;
    const next: Code = { code: listCardCode(secrets.cardCode, registryId, number), style: 'list' };
    if (await bookIfAtStore(ctx, registryId, next)) continue;
    if (!waiting) return;
    const code: Code = waiting.code_style === 'item' ? { code: waiting.code, style: 'item' } : next;
    if (code !== next && (await bookIfAtStore(ctx, registryId, code))) continue;

    const { amount_cents: amountCents } = await lowerToBalance(ctx, waiting);
    if (amountCents === 0) continue;
    const site = { name: config.siteName, email: config.mailFrom };
    const [to = site] = await payeesOf(db, registryId);
    await store.createCertificate({ code: code.code, amountCents, to, from: site });
    await book(ctx, registryId, code, amountCents);
    justCreated = true;
  }
}
