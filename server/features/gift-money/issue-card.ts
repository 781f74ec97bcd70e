import { formatCents } from '#shared/money';
import type { AppContext } from '#server/app-context';
import { timestamp } from '#server/platform/clock';
import { raiseFlag } from '#server/platform/flags';
import { queueMail } from '#server/platform/mail/template';
import { getUser } from '../accounts/queries';
import { fullName } from '../accounts/service';
import { itemNames } from '../registries/items/description';
import { findItem } from '../registries/items/queries';
import { ownersOf, type RegistryTx, withRegistryLock } from '../registries/queries';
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
async function correctLedger(tx: RegistryTx, card: CardRow, storeCents: number): Promise<void> {
  const { id, registry_id, item_id, amount_cents } = card;
  await appendEntry(tx, {
    registry_id,
    item_id,
    card_id: id,
    type: 'correction',
    amount_cents: amount_cents - storeCents,
    created_at: timestamp(tx.clock),
  });
  const message = `A card of registry ${registry_id} was to hold ${formatCents(amount_cents, 'en')}, but the store had issued its code for ${formatCents(storeCents, 'en')}. The ledger now follows the store.`;
  await raiseFlag(tx, { kind: 'card-corrected', subject: id }, message);
  await balanceChanged(tx, registry_id);
}

export async function issueCard(ctx: AppContext, cardId: string): Promise<void> {
  const card = await findCard(ctx.db, cardId);
  const item = card && (await findItem(ctx.db, card.registry_id, card.item_id));
  if (!card || !item || card.issued_at) return;
  const amountCents = await certificateAmount(ctx, card);
  const nameOf = await itemNames(ctx, [item]);

  await withRegistryLock(ctx, card.registry_id, async (tx) => {
    const { registry } = tx;
    if ((await findCard(tx.db, cardId))?.issued_at) return;
    await updateCard(tx, cardId, { amount_cents: amountCents, issued_at: timestamp(tx.clock) });
    if (amountCents !== card.amount_cents) await correctLedger(tx, card, amountCents);

    for (const owner of await ownersOf(tx.db, registry.id)) {
      if (!owner.email_confirmed_at) continue;
      const facts = {
        registryId: registry.deleted_at ? null : registry.id,
        registryName: registry.name,
        itemName: nameOf(item.id, owner.language),
        amountCents,
        code: card.code,
        swept: card.swept === 1,
      };
      await queueMail(tx, owner, cardMail, facts, 'mail-card');
    }
  });
}
