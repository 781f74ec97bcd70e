import type { Language } from '#shared/languages';
import { formatCents } from '#shared/money';
import { paths } from '#shared/paths';
import type { MailTemplate } from '#server/platform/mail/template';

interface GiftFacts {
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
