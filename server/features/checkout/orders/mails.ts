import type { Language } from '#shared/languages';
import { formatCents } from '#shared/money';
import { paths } from '#shared/paths';
import type { Block } from '#server/platform/mail/layout';
import type { MailTemplate } from '#server/platform/mail/template';

interface Given {
  name: string;
  picture?: string | null;
  units: number;
  amountCents: number;
  /** It goes to the guest, and not to the shop or the owner. */
  isElsewhere?: boolean;
}

export interface GiftFacts {
  /** Null once the registry is deleted. */
  registryId: string | null;
  registryName: string;
  giverName: string | null;
  wishes: string | null;
  gifts: Given[];
  /** The part of them that the list no longer needed. */
  surplus: Given[];
}

export function giftList(gifts: Given[], language: Language): Block {
  return {
    list: gifts.map(({ name, picture, units, amountCents }) => ({
      picture,
      text: units > 0 ? `${units} × ${name}` : `${name}: ${formatCents(amountCents, language)}`,
    })),
  };
}

const surplusWords = {
  en: {
    opening: 'This is more than the list still needed:',
    owner: {
      units: 'The extra products are yours too, and reach you like your other gifts.',
      money: 'The extra money is yours too, and you collect it as a gift card with the rest.',
    },
    giver: {
      units: 'Your hosts get the extra products too. To return them instead, contact the store.',
      money:
        'Your hosts get the extra money too, as store credit. To have it refunded instead, contact the store.',
    },
  },
  el: {
    opening: 'Αυτά ξεπερνούν όσα χρειαζόταν ακόμη η λίστα:',
    owner: {
      units: 'Τα επιπλέον προϊόντα είναι επίσης δικά σας και θα τα παραλάβετε όπως τα άλλα δώρα σας.',
      money: 'Το επιπλέον ποσό είναι επίσης δικό σας και θα το πάρετε σε δωροκάρτα μαζί με τα υπόλοιπα.',
    },
    giver: {
      units:
        'Οι δημιουργοί της λίστας θα πάρουν και τα επιπλέον προϊόντα. Αν προτιμάτε να τα επιστρέψετε, επικοινωνήστε με το κατάστημα.',
      money:
        'Οι δημιουργοί της λίστας θα πάρουν και το επιπλέον ποσό, σε δωροκάρτα. Αν προτιμάτε να σας επιστραφεί, επικοινωνήστε με το κατάστημα.',
    },
  },
};

export function surplusBlocks(
  { surplus }: Pick<GiftFacts, 'surplus'>,
  language: Language,
  reader: 'owner' | 'giver',
): Block[] {
  if (surplus.length === 0) return [];
  const words = surplusWords[language];
  const fates = new Set(surplus.map(({ units }) => words[reader][units > 0 ? 'units' : 'money']));
  return [words.opening, giftList(surplus, language), ...fates];
}

const elsewhereWords = {
  en: {
    owner: 'The shop is not keeping the following for you. It goes to the guest, who will probably bring it:',
    giver:
      'The shop is not keeping the following for your hosts. It goes where your order says. If you did not mean that, contact the store soon:',
  },
  el: {
    owner:
      'Το κατάστημα δεν φυλάει για εσάς τα παρακάτω. Τα παραλαμβάνει ο καλεσμένος, που μάλλον θα σας τα φέρει:',
    giver:
      'Το κατάστημα δεν φυλάει τα παρακάτω για τους δημιουργούς της λίστας. Θα παραδοθούν όπως ορίζει η παραγγελία σας. Αν δεν το θέλατε, επικοινωνήστε σύντομα με το κατάστημα:',
  },
};

export function elsewhereBlocks(
  { gifts }: Pick<GiftFacts, 'gifts'>,
  language: Language,
  reader: 'owner' | 'giver',
): Block[] {
  const elsewhere = gifts.filter(({ isElsewhere }) => isElsewhere);
  return elsewhere.length > 0 ? [elsewhereWords[language][reader], giftList(elsewhere, language)] : [];
}

export const giftMail: MailTemplate<GiftFacts> = {
  en: (facts) => ({
    subject: `A new gift on “${facts.registryName}”`,
    blocks: [
      `You have a new gift${facts.giverName ? ` from ${facts.giverName}` : ''}:`,
      giftList(facts.gifts, 'en'),
      ...(facts.wishes ? [{ quote: facts.wishes }] : []),
      ...surplusBlocks(facts, 'en', 'owner'),
      ...elsewhereBlocks(facts, 'en', 'owner'),
      ...(facts.registryId ? [{ action: 'See who gave what', path: paths.gifts(facts.registryId) }] : []),
      { smallPrint: 'Too many mails?', action: 'Get one a day', path: paths.settings },
    ],
  }),
  el: (facts) => ({
    subject: `Νέο δώρο στη λίστα «${facts.registryName}»`,
    blocks: [
      'Έχετε νέο δώρο!',
      giftList(facts.gifts, 'el'),
      ...(facts.giverName ? [`Από: ${facts.giverName}`] : []),
      ...(facts.wishes ? [{ quote: facts.wishes }] : []),
      ...surplusBlocks(facts, 'el', 'owner'),
      ...elsewhereBlocks(facts, 'el', 'owner'),
      ...(facts.registryId ? [{ action: 'Δείτε ποιος χάρισε τι', path: paths.gifts(facts.registryId) }] : []),
      { smallPrint: 'Πολλά τα μηνύματα;', action: 'Διαλέξτε ένα την ημέρα', path: paths.settings },
    ],
  }),
};

interface ThanksFacts extends GiftFacts {
  orderId: number;
  hosts: string;
  /** Null when the card would not open. */
  cardPath: string | null;
}

const receiptWords = {
  en: 'For your receipt, or to change the order, contact the store and give the order’s number.',
  el: 'Για την απόδειξή σας ή για αλλαγές στην παραγγελία, επικοινωνήστε με το κατάστημα και αναφέρετε τον αριθμό της.',
};

const cardWords = {
  en: {
    offer: 'So that you do not arrive empty-handed, we have made you a card. It shows no price.',
    action: 'Print or send your card',
  },
  el: {
    offer: 'Για να μην πάτε με άδεια χέρια, σας ετοιμάσαμε μια κάρτα. Δεν γράφει καμία τιμή.',
    action: 'Τυπώστε ή στείλτε την κάρτα',
  },
};

function cardBlocks({ cardPath }: ThanksFacts, language: Language): Block[] {
  const { offer, action } = cardWords[language];
  return cardPath ? [offer, { action, path: `${cardPath}?view=giver` }] : [];
}

// Greek would need the names in the accusative after "for", so they stand alone.
export const giverThanksMail: MailTemplate<ThanksFacts> = {
  en: (facts) => ({
    subject: `Your gift for ${facts.hosts}`,
    blocks: [
      { heading: facts.hosts },
      'Thank you for your gift:',
      giftList(facts.gifts, 'en'),
      ...(facts.wishes ? [{ quote: facts.wishes }] : []),
      ...(facts.giverName ? [`From: ${facts.giverName}`] : []),
      ...cardBlocks(facts, 'en'),
      `Your order ${facts.orderId} is paid, and we have told the owners of the list “${facts.registryName}”.`,
      ...surplusBlocks(facts, 'en', 'giver'),
      ...elsewhereBlocks(facts, 'en', 'giver'),
      receiptWords.en,
    ],
  }),
  el: (facts) => ({
    subject: `${facts.hosts}: το δώρο σας`,
    blocks: [
      { heading: facts.hosts },
      'Ευχαριστούμε για το δώρο σας:',
      giftList(facts.gifts, 'el'),
      ...(facts.wishes ? [{ quote: facts.wishes }] : []),
      ...(facts.giverName ? [`Από: ${facts.giverName}`] : []),
      ...cardBlocks(facts, 'el'),
      `Η παραγγελία σας με αριθμό ${facts.orderId} πληρώθηκε και ενημερώσαμε τους δημιουργούς της λίστας «${facts.registryName}».`,
      ...surplusBlocks(facts, 'el', 'giver'),
      ...elsewhereBlocks(facts, 'el', 'giver'),
      receiptWords.el,
    ],
  }),
};

/** For a gift on an erased list. Even a gift's name may be the owner's own words, so it has none. */
export const plainThanksMail: MailTemplate<{ orderId: number }> = {
  en: ({ orderId }) => ({
    subject: 'Thank you for your gift',
    blocks: [
      `Thank you for your gift. Your order ${orderId} is paid.`,
      'The list that you chose it from has since been deleted.',
      receiptWords.en,
    ],
  }),
  el: ({ orderId }) => ({
    subject: 'Ευχαριστούμε για το δώρο σας',
    blocks: [
      `Ευχαριστούμε για το δώρο σας. Η παραγγελία σας με αριθμό ${orderId} πληρώθηκε.`,
      'Η λίστα από την οποία το διαλέξατε έχει στο μεταξύ διαγραφεί.',
      receiptWords.el,
    ],
  }),
};

export const awaitedMail: MailTemplate<
  Pick<GiftFacts, 'registryName' | 'gifts'> & { orderId: number; totalCents: number }
> = {
  en: ({ orderId, registryName, gifts, totalCents }) => ({
    subject: `Your order ${orderId} is awaiting payment`,
    blocks: [
      `Thank you for choosing a gift on “${registryName}”. The store has your order ${orderId}:`,
      giftList(gifts, 'en'),
      `It is waiting for your payment of ${formatCents(totalCents, 'en')}. If you chose a bank transfer, use the details that the store gave you, and quote the order’s number. If you have paid already, there is nothing more to do.`,
      'We will write again when the store confirms the payment.',
    ],
  }),
  el: ({ orderId, registryName, gifts, totalCents }) => ({
    subject: `Η παραγγελία σας ${orderId} αναμένει πληρωμή`,
    blocks: [
      `Ευχαριστούμε που διαλέξατε δώρο από τη λίστα «${registryName}». Το κατάστημα έλαβε την παραγγελία σας με αριθμό ${orderId}:`,
      giftList(gifts, 'el'),
      `Εκκρεμεί η πληρωμή ${formatCents(totalCents, 'el')}. Αν διαλέξατε τραπεζική κατάθεση, χρησιμοποιήστε τα στοιχεία που σας έδωσε το κατάστημα και γράψτε τον αριθμό της παραγγελίας στην αιτιολογία. Αν έχετε ήδη πληρώσει, δεν χρειάζεται να κάνετε τίποτε άλλο.`,
      'Θα σας γράψουμε ξανά μόλις το κατάστημα επιβεβαιώσει την πληρωμή.',
    ],
  }),
};

export const fundedMail: MailTemplate<{
  path: string;
  itemName: string;
  picture: string | null;
  fundedCents: number;
}> = {
  en: ({ path, itemName, picture, fundedCents }) => ({
    subject: `“${itemName}” is fully funded`,
    blocks: [
      `Your guests have put together ${formatCents(fundedCents, 'en')} for “${itemName}”. It is not ordered until you say so. You can also take the money as a gift card.`,
      ...(picture ? [{ list: [{ text: itemName, picture }] }] : []),
      { action: 'Order it', path },
    ],
  }),
  el: ({ path, itemName, picture, fundedCents }) => ({
    subject: `Συμπληρώθηκε το ποσό για το δώρο «${itemName}»`,
    blocks: [
      `Οι καλεσμένοι σας συγκέντρωσαν ${formatCents(fundedCents, 'el')} για το δώρο «${itemName}». Η παραγγελία θα γίνει μόνο όταν το ζητήσετε. Μπορείτε επίσης να πάρετε το ποσό σε δωροκάρτα.`,
      ...(picture ? [{ list: [{ text: itemName, picture }] }] : []),
      { action: 'Παραγγείλτε το', path },
    ],
  }),
};
