import type { Language } from '#shared/languages';
import { formatCents } from '#shared/money';
import { paths } from '#shared/paths';
import { type MailTemplate, queueMail } from '#server/platform/mail/template';
import { payeesOf } from '../registries/contacts/service';
import type { ItemNamer } from '../registries/items/description';
import { takesAmount } from '../registries/items/kinds';
import { findItem } from '../registries/items/queries';
import type { RegistryTx } from '../registries/lock-queries';
import { type CardRow, cardsOf, updateCard } from './queries';

interface CardFacts {
  /** Null once the registry is deleted. */
  registryId: string | null;
  registryName: string;
  /** Null for a card that is not of one gift's money. */
  itemName: string | null;
  amountCents: number;
  code: string;
}

export const howToSpend: Record<Language, string> = {
  en: 'Enter the code at the store’s checkout, for anything that you like. It is store credit, not cash, and whatever you do not spend stays on the card. Anyone who has the code can spend it, so keep it safe.',
  el: 'Γράψτε τον κωδικό στο ταμείο του καταστήματος, για ό,τι θέλετε. Είναι πίστωση για αγορές, όχι μετρητά, και ό,τι περισσέψει μένει στην κάρτα. Όποιος έχει τον κωδικό μπορεί να τον ξοδέψει, γι’ αυτό φυλάξτε τον.',
};

/** A list has no name left once its owner's account is erased. */
export const quotedName = (name: string, language: Language): string =>
  name && (language === 'el' ? ` «${name}»` : ` “${name}”`);

const cardMail: MailTemplate<CardFacts> = {
  en: ({ registryId, registryName, itemName, amountCents, code }) => ({
    subject: `Your gift card for ${formatCents(amountCents, 'en')}`,
    blocks: [
      `This card holds ${formatCents(amountCents, 'en')} from ${itemName ? `the gift “${itemName}” on ` : ''}your list${quotedName(registryName, 'en')}.`,
      { code },
      howToSpend.en,
      ...(registryId
        ? [{ action: 'See your gift cards', path: paths.ownerPage('giftCards', registryId) }]
        : []),
    ],
  }),
  el: ({ registryId, registryName, itemName, amountCents, code }) => ({
    subject: `Η δωροκάρτα σας, αξίας ${formatCents(amountCents, 'el')}`,
    blocks: [
      `Η κάρτα αυτή έχει ${formatCents(amountCents, 'el')} από ${itemName ? `το δώρο «${itemName}» της λίστας σας` : 'τη λίστα σας'}${quotedName(registryName, 'el')}.`,
      { code },
      howToSpend.el,
      ...(registryId
        ? [{ action: 'Οι δωροκάρτες σας', path: paths.ownerPage('giftCards', registryId) }]
        : []),
    ],
  }),
};

export async function mailCard(tx: RegistryTx, card: CardRow, nameOf?: ItemNamer): Promise<void> {
  const { registry } = tx;
  const item = await findItem(tx.db, registry.id, card.item_id);
  const isOfOneGift = !card.is_for_whole_list && item !== undefined && takesAmount(item);
  for (const payee of await payeesOf(tx.db, registry.id)) {
    const facts = {
      registryId: registry.deleted_at ? null : registry.id,
      registryName: registry.name,
      itemName: isOfOneGift && nameOf ? nameOf(card.item_id, payee.language) : null,
      amountCents: card.amount_cents,
      code: card.code,
    };
    await queueMail(tx, payee, cardMail, facts, 'mail-card');
  }
}

/** Swept cards that the closing mail did not carry. */
export async function mailWaitingCards(tx: RegistryTx, nameOf: ItemNamer): Promise<void> {
  for (const { id } of (await cardsOf(tx.db, tx.registry.id)).filter((card) => card.mail_waits))
    await mailCard(tx, await updateCard(tx, id, { mail_waits: 0 }), nameOf);
}
