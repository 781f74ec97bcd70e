import type { Language } from '#shared/languages';
import { paths } from '#shared/paths';
import type { Block } from '#server/platform/mail/layout';
import type { MailTemplate } from '#server/platform/mail/template';
import { elsewhereBlocks, type GiftFacts, giftList, surplusBlocks } from '../orders/mails';

export interface DigestedGift extends Pick<GiftFacts, 'giverName' | 'wishes' | 'gifts' | 'surplus'> {
  refunded: GiftFacts['gifts'];
}

export interface DigestedList extends Pick<GiftFacts, 'registryId' | 'registryName'> {
  gifts: DigestedGift[];
}

const words = {
  en: {
    subject: (count: number) =>
      count === 0
        ? 'A gift was refunded'
        : count === 1
          ? 'You have a new gift'
          : `You have ${count} new gifts`,
    from: (name: string | null) => `From ${name ?? 'a guest'}:`,
    refunded: 'This was given but has since been refunded or cancelled, so it does not count:',
    action: 'See who gave what',
    choice: { smallPrint: 'You chose one mail a day for your gifts.', action: 'Change this' },
  },
  el: {
    subject: (count: number) =>
      count === 0 ? 'Ένα δώρο ακυρώθηκε' : count === 1 ? 'Έχετε νέο δώρο' : `Έχετε ${count} νέα δώρα`,
    from: (name: string | null) => (name ? `Από: ${name}` : 'Από έναν καλεσμένο:'),
    refunded: 'Τα παρακάτω στο μεταξύ ακυρώθηκαν ή επιστράφηκαν τα χρήματά τους, οπότε δεν μετράνε:',
    action: 'Δείτε ποιος χάρισε τι',
    choice: { smallPrint: 'Έχετε διαλέξει ένα μήνυμα την ημέρα για τα δώρα σας.', action: 'Αλλαγή' },
  },
};

function giftBlocks(gift: DigestedGift, language: Language): Block[] {
  const { from, refunded } = words[language];
  return [
    from(gift.giverName),
    ...(gift.gifts.length > 0 ? [giftList(gift.gifts, language)] : []),
    ...(gift.gifts.length > 0 && gift.wishes ? [{ quote: gift.wishes }] : []),
    ...(gift.refunded.length > 0 ? [refunded, giftList(gift.refunded, language)] : []),
    ...surplusBlocks(gift, language, 'owner'),
    ...elsewhereBlocks(gift, language, 'owner'),
  ];
}

const digestIn =
  (language: Language): MailTemplate<DigestedList[]>[Language] =>
  (lists) => {
    const { subject, action, choice } = words[language];
    return {
      subject: subject(lists.flatMap((list) => list.gifts).filter(({ gifts }) => gifts.length > 0).length),
      blocks: [
        ...lists.flatMap(({ registryId, registryName, gifts }) => [
          { heading: registryName },
          ...gifts.flatMap((gift) => giftBlocks(gift, language)),
          ...(registryId ? [{ action, path: paths.gifts(registryId) }] : []),
        ]),
        { ...choice, path: paths.settings },
      ],
    };
  };

export const digestMail: MailTemplate<DigestedList[]> = { en: digestIn('en'), el: digestIn('el') };
