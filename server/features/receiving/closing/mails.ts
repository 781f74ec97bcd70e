import { dateInAthens, longDate } from '#shared/calendar';
import type { Address } from '#shared/contracts/address';
import type { Payout } from '#shared/contracts/gift-cards';
import type { Language } from '#shared/languages';
import { daysContactIsKept } from '#shared/limits';
import { formatCents } from '#shared/money';
import type { Block, ListEntry } from '#server/platform/mail/layout';
import type { MailTemplate } from '#server/platform/mail/template';
import { howToSpend, quotedName } from '../../gift-money/mails';
import type { RegistryRow } from '../../registries/queries';
import { addressLine } from '../deliveries/description';
import { giftsPageLink } from '../deliveries/mails';

export interface HeldGoods {
  goods: ListEntry[];
  dueOn: string;
  address: Address | null;
  canExchange: boolean;
}

interface ClosingFacts {
  registry: RegistryRow;
  held: HeldGoods;
  deliveries: { goods: ListEntry[]; destination: string }[];
  /** An owner whose address is not confirmed gets no code. */
  cards: { amountCents: number; code: string | null }[];
  payout: Payout;
  keepsContact: boolean;
}

export const keptContactNotice: Record<Language, string> = {
  en: `We keep a name, an address, a phone number and an e-mail address only while a gift is undelivered or an order can still be paid, and for ${daysContactIsKept} days at most.`,
  el: `Κρατάμε ένα όνομα, μια διεύθυνση, ένα τηλέφωνο και ένα e-mail μόνο όσο εκκρεμεί η παράδοση κάποιου δώρου ή η πληρωμή κάποιας παραγγελίας, και το πολύ για ${daysContactIsKept} ημέρες.`,
};

const english = {
  closed: (name: string): string => `Your list${name} has closed`,
  deleted: (name: string): string => `Your list${name} has been deleted`,
  noMoreGifts: 'Guests can no longer buy from it.',
  reminder: (name: string): string => `Gifts from your list${name} are waiting for you`,
  held: 'The store holds these gifts for you:',
  ask: ({ dueOn, address, canExchange }: HeldGoods): string =>
    `Tell us when and where you want them${canExchange ? ', or exchange any of them for credit' : ''}. If we have not heard from you by ${longDate(dueOn, 'en')}, we will ask the shop to ${address ? `send them to ${addressLine(address)}` : 'get them ready for you to pick up'}.`,
  requested: 'These gifts have been requested from the shop:',
  card: (amount: string): string => `Your money, ${amount}, is on this gift card:`,
  cardElsewhere: (amount: string): string =>
    `A gift card for ${amount} has gone to the list’s other owner, because your address is not confirmed.`,
  confirm: (amount: string): string =>
    `${amount} is waiting for you. Confirm your e-mail address, and we will send it as a gift card.`,
  awaited: (amount: string, date: string): string =>
    `A guest is still paying, so your ${amount} will follow on one gift card, by ${date} at the latest.`,
  withheld: (amount: string): string => `${amount} will follow once the shop has checked its order.`,
  complete: 'You can still order whatever was not bought, and pay with your gift cards.',
};

const greek: typeof english = {
  closed: (name) => `Η λίστα σας${name} έκλεισε`,
  deleted: (name) => `Η λίστα σας${name} διαγράφηκε`,
  noMoreGifts: 'Οι καλεσμένοι δεν μπορούν πια να αγοράσουν δώρα από αυτήν.',
  reminder: (name) => `Δώρα από τη λίστα σας${name} σάς περιμένουν`,
  held: 'Το κατάστημα φυλάει για εσάς αυτά τα δώρα:',
  ask: ({ dueOn, address, canExchange }) =>
    `Πείτε μας πότε και πού τα θέλετε${canExchange ? ' ή αλλάξτε όποιο θέλετε με πίστωση' : ''}. Αν δεν έχουμε νέα σας έως τις ${longDate(dueOn, 'el')}, θα ζητήσουμε από το κατάστημα να ${address ? `τα στείλει στη διεύθυνση ${addressLine(address)}` : 'τα ετοιμάσει για να τα παραλάβετε'}.`,
  requested: 'Αυτά τα δώρα έχουν ζητηθεί από το κατάστημα:',
  card: (amount) => `Το ποσό σας, ${amount}, βρίσκεται σε αυτή τη δωροκάρτα:`,
  cardElsewhere: (amount) =>
    `Μια δωροκάρτα αξίας ${amount} στάλθηκε στον άλλο κάτοχο της λίστας, επειδή το e-mail σας δεν έχει επιβεβαιωθεί.`,
  confirm: (amount) =>
    `Σας περιμένουν ${amount}. Επιβεβαιώστε το e-mail σας και θα σας τα στείλουμε σε δωροκάρτα.`,
  awaited: (amount, date) =>
    `Εκκρεμεί η πληρωμή ενός καλεσμένου, γι’ αυτό τα ${amount} σας θα ακολουθήσουν σε μία δωροκάρτα, το αργότερο στις ${date}.`,
  withheld: (amount) => `Άλλα ${amount} θα ακολουθήσουν μόλις το κατάστημα ελέγξει την παραγγελία τους.`,
  complete: 'Μπορείτε ακόμη να παραγγείλετε ό,τι δεν αγοράστηκε και να πληρώσετε με τις δωροκάρτες σας.',
};

const words = { en: english, el: greek };

function heldBlocks(held: HeldGoods, language: Language): Block[] {
  return held.goods.length > 0 ? [words[language].held, { list: held.goods }, words[language].ask(held)] : [];
}

function moneyBlocks({ cards, payout }: ClosingFacts, language: Language): Block[] {
  const said = words[language];
  const euros = (cents: number): string => formatCents(cents, language);
  const { collectableCents, withheldCents, emailConfirmed, paymentAwaitedUntil } = payout;
  const blocks = cards.flatMap(({ amountCents, code }): Block[] =>
    code
      ? [said.card(euros(amountCents)), { code }, howToSpend[language]]
      : [said.cardElsewhere(euros(amountCents))],
  );
  if (collectableCents > 0 && !emailConfirmed) blocks.push(said.confirm(euros(collectableCents)));
  else if (collectableCents > 0 && paymentAwaitedUntil)
    blocks.push(
      said.awaited(euros(collectableCents), longDate(dateInAthens(new Date(paymentAwaitedUntil)), language)),
    );
  if (withheldCents > 0) blocks.push(said.withheld(euros(withheldCents)));
  return blocks;
}

function closingMailIn(language: Language): MailTemplate<ClosingFacts>[Language] {
  const said = words[language];
  return (facts) => {
    const { registry, held, deliveries, keepsContact } = facts;
    const subject = said[registry.deleted_at ? 'deleted' : 'closed'](quotedName(registry.name, language));
    return {
      subject,
      blocks: [
        `${subject}. ${said.noMoreGifts}`,
        ...deliveries.flatMap(({ goods, destination }) => [said.requested, { list: goods }, destination]),
        ...heldBlocks(held, language),
        ...moneyBlocks(facts, language),
        ...(registry.deleted_at ? [] : [said.complete]),
        ...(keepsContact ? [keptContactNotice[language]] : []),
        ...giftsPageLink(registry, language),
      ],
    };
  };
}

export const closingMail: MailTemplate<ClosingFacts> = { en: closingMailIn('en'), el: closingMailIn('el') };

type HeldGoodsFacts = Pick<ClosingFacts, 'registry' | 'held'>;

function heldGoodsMailIn(language: Language): MailTemplate<HeldGoodsFacts>[Language] {
  return ({ registry, held }) => ({
    subject: words[language].reminder(quotedName(registry.name, language)),
    blocks: [...heldBlocks(held, language), ...giftsPageLink(registry, language)],
  });
}

export const heldGoodsMail: MailTemplate<HeldGoodsFacts> = {
  en: heldGoodsMailIn('en'),
  el: heldGoodsMailIn('el'),
};
