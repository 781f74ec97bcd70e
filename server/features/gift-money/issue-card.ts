import { formatCents } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import { raiseFlag } from '#server/platform/flags';
import { queueMail } from '#server/platform/mail/template';
import { getUser } from '../accounts/queries';
import { fullName } from '../accounts/service';
import { itemNames } from '../registries/items/description';
import { findItem } from '../registries/items/queries';
import { lockRegistry, ownersOf } from '../registries/queries';
import { balanceChanged } from './ledger';
import { cardMail } from './mails';
import { appendEntry, type CardRow, findCard, updateCard } from './queries';

/** Looks before creating, because an earlier attempt may have worked although its reply was lost. */
async function certificateAmount({ store, db, config }: AppContext, card: CardRow): Promise<number> {
  const existing = await store.certificate(card.code);
  if (existing) return existing.amountCents;
  const owner = await getUser(db, card.collected_by);
  await store.createCertificate({
    code: card.code,
    amountCents: card.amount_cents,
    to: { name: fullName(owner), email: owner.email },
    from: { name: config.siteName, email: config.mailFrom },
  });
  return card.amount_cents;
}

/** After a restored backup the code may stand at the store with another amount. The store's amount is the truth. */
async function correctLedger(ctx: AppContext, trx: Db, card: CardRow, storeCents: number): Promise<void> {
  const { id, registry_id, item_id, amount_cents } = card;
  await appendEntry(trx, {
    registry_id,
    item_id,
    card_id: id,
    type: 'correction',
    amount_cents: amount_cents - storeCents,
    created_at: timestamp(ctx.clock),
  });
  const message = `A card of registry ${registry_id} was to hold ${formatCents(amount_cents, 'en')}, but the store had issued its code for ${formatCents(storeCents, 'en')}. The ledger now follows the store.`;
  await raiseFlag(ctx, trx, { kind: 'card-corrected', subject: id }, message);
  await balanceChanged(ctx, trx, registry_id);
}

export async function issueCard(ctx: AppContext, cardId: string): Promise<void> {
  const card = await findCard(ctx.db, cardId);
  const item = card && (await findItem(ctx.db, card.registry_id, card.item_id));
  if (!card || !item || card.issued_at) return;
  const amountCents = await certificateAmount(ctx, card);
  const nameOf = await itemNames(ctx, [item]);

  await ctx.db.transaction().execute(async (trx) => {
    const registry = await lockRegistry(trx, card.registry_id);
    if ((await findCard(trx, cardId))?.issued_at) return;
    await updateCard(trx, cardId, { amount_cents: amountCents, issued_at: timestamp(ctx.clock) });
    if (amountCents !== card.amount_cents) await correctLedger(ctx, trx, card, amountCents);

    for (const owner of await ownersOf(trx, registry.id)) {
      if (!owner.email_confirmed_at) continue;
      const facts = {
        registryId: registry.deleted_at ? null : registry.id,
        registryName: registry.name,
        itemName: nameOf(item.id, owner.language),
        amountCents,
        code: card.code,
        swept: card.swept === 1,
      };
      await queueMail(ctx, trx, owner, cardMail, facts, 'mail-card');
    }
  });
}
