import { formatCents } from '#shared/money';
import { paths } from '#shared/paths';
import type { MailTemplate } from '#server/platform/mail/template';

interface CardFacts {
  /** Null once the registry is deleted. */
  registryId: string | null;
  registryName: string;
  itemName: string;
  amountCents: number;
  code: string;
  swept: boolean;
}

export const cardMail: MailTemplate<CardFacts> = {
  en: ({ registryId, registryName, itemName, amountCents, code, swept }) => ({
    subject: `Your gift card for ${formatCents(amountCents, 'en')}`,
    blocks: [
      ...(swept ? ['Your list has closed, so we are sending you the money that was left on it.'] : []),
      `This card holds ${formatCents(amountCents, 'en')} that your guests gave for “${itemName}” on the list “${registryName}”.`,
      { code },
      'Enter the code at the store’s checkout, for this or for anything else. It is store credit, not cash, and whatever you do not spend stays on the card. Anyone who has the code can spend it, so keep it safe.',
      ...(registryId ? [{ action: 'See your gift cards', path: paths.giftCards(registryId) }] : []),
    ],
  }),
  el: ({ registryId, registryName, itemName, amountCents, code, swept }) => ({
    subject: `Η δωροκάρτα σας, αξίας ${formatCents(amountCents, 'el')}`,
    blocks: [
      ...(swept ? ['Η λίστα σας έκλεισε, γι’ αυτό σας στέλνουμε το ποσό που είχε απομείνει.'] : []),
      `Οι καλεσμένοι σας συγκέντρωσαν ${formatCents(amountCents, 'el')} για το δώρο «${itemName}» της λίστας «${registryName}». Ορίστε η δωροκάρτα σας:`,
      { code },
      'Γράψτε τον κωδικό στο ταμείο του καταστήματος, για αυτό το δώρο ή για ό,τι άλλο θέλετε. Είναι πίστωση για αγορές, όχι μετρητά, και ό,τι περισσέψει μένει στην κάρτα. Όποιος έχει τον κωδικό μπορεί να τον ξοδέψει, γι’ αυτό φυλάξτε τον.',
      ...(registryId ? [{ action: 'Οι δωροκάρτες σας', path: paths.giftCards(registryId) }] : []),
    ],
  }),
};
