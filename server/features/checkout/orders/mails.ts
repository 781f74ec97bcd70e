import type { Language } from '#shared/languages';
import { formatCents } from '#shared/money';
import { paths } from '#shared/paths';
import type { MailTemplate } from '#server/platform/mail/template';

export interface GiftFacts {
  /** Null once the registry is deleted. */
  registryId: string | null;
  registryName: string;
  giverName: string | null;
  wishes: string | null;
  gifts: { name: string; units: number; amountCents: number }[];
}

function giftList({ gifts }: GiftFacts, language: Language): { list: string[] } {
  return {
    list: gifts.map(({ name, units, amountCents }) =>
      units > 0 ? `${units} × ${name}` : `${name}: ${formatCents(amountCents, language)}`,
    ),
  };
}

export const giftMail: MailTemplate<GiftFacts> = {
  en: (facts) => ({
    subject: `A new gift on “${facts.registryName}”`,
    blocks: [
      `You have a new gift${facts.giverName ? ` from ${facts.giverName}` : ''}:`,
      giftList(facts, 'en'),
      ...(facts.wishes ? [{ quote: facts.wishes }] : []),
      ...(facts.registryId ? [{ action: 'See who gave what', path: paths.gifts(facts.registryId) }] : []),
    ],
  }),
  el: (facts) => ({
    subject: `Νέο δώρο στη λίστα «${facts.registryName}»`,
    blocks: [
      'Έχετε νέο δώρο!',
      giftList(facts, 'el'),
      ...(facts.giverName ? [`Από: ${facts.giverName}`] : []),
      ...(facts.wishes ? [{ quote: facts.wishes }] : []),
      ...(facts.registryId ? [{ action: 'Δείτε ποιος χάρισε τι', path: paths.gifts(facts.registryId) }] : []),
    ],
  }),
};

export const giverThanksMail: MailTemplate<GiftFacts & { orderId: number }> = {
  en: (facts) => ({
    subject: `Thank you for your gift on “${facts.registryName}”`,
    blocks: [
      `Your order ${facts.orderId} is paid, and we have told the list’s owners about your gift:`,
      giftList(facts, 'en'),
      ...(facts.giverName ? [`From: ${facts.giverName}`] : []),
      ...(facts.wishes ? [{ quote: facts.wishes }] : []),
      'For your receipt, or to change the order, contact the store and give the order’s number.',
    ],
  }),
  el: (facts) => ({
    subject: `Ευχαριστούμε για το δώρο σας στη λίστα «${facts.registryName}»`,
    blocks: [
      `Η παραγγελία σας με αριθμό ${facts.orderId} πληρώθηκε και ενημερώσαμε τους δημιουργούς της λίστας για το δώρο σας:`,
      giftList(facts, 'el'),
      ...(facts.giverName ? [`Από: ${facts.giverName}`] : []),
      ...(facts.wishes ? [{ quote: facts.wishes }] : []),
      'Για την απόδειξή σας ή για αλλαγές στην παραγγελία, επικοινωνήστε με το κατάστημα και αναφέρετε τον αριθμό της.',
    ],
  }),
};

export const fundedMail: MailTemplate<{ path: string; itemName: string; fundedCents: number }> = {
  en: ({ path, itemName, fundedCents }) => ({
    subject: `“${itemName}” is fully funded`,
    blocks: [
      `Your guests have put together ${formatCents(fundedCents, 'en')} for “${itemName}”. It is not ordered until you say so. You can also take the money as a gift card.`,
      { action: 'Order it', path },
    ],
  }),
  el: ({ path, itemName, fundedCents }) => ({
    subject: `Συμπληρώθηκε το ποσό για το δώρο «${itemName}»`,
    blocks: [
      `Οι καλεσμένοι σας συγκέντρωσαν ${formatCents(fundedCents, 'el')} για το δώρο «${itemName}». Η παραγγελία θα γίνει μόνο όταν το ζητήσετε. Μπορείτε επίσης να πάρετε το ποσό σε δωροκάρτα.`,
      { action: 'Παραγγείλτε το', path },
    ],
  }),
};
