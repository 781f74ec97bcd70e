import { longDate } from '#shared/calendar';
import type { MailTemplate } from '#server/platform/mail/template';

interface PromiseFacts {
  listName: string;
  giftName: string;
  path: string;
}

/** Anyone can make a list and have this sent to any address, so it holds nothing that a user typed, not even the gift's name. */
export const promiseMail: MailTemplate<Pick<PromiseFacts, 'path'>> = {
  en: ({ path }) => ({
    subject: 'The gift that you promised to bring',
    blocks: [
      'You have promised to bring a gift from one of our gift lists. You buy it yourself, and nothing is paid here.',
      'Open your promise, and we will remind you of it once. You can take it back there too.',
      { action: 'Open my promise', path },
      'If this was not you, ignore this message, and you will get no other.',
    ],
  }),
  el: ({ path }) => ({
    subject: 'Το δώρο που αναλάβατε να φέρετε',
    blocks: [
      'Αναλάβατε να φέρετε ένα δώρο από μια λίστα δώρων μας. Το αγοράζετε εσείς, και εδώ δεν πληρώνετε τίποτα.',
      'Ανοίξτε τον σύνδεσμο και θα σας το θυμίσουμε μία φορά. Από εκεί μπορείτε και να το ακυρώσετε.',
      { action: 'Δείτε το δώρο σας', path },
      'Αν δεν ήσασταν εσείς, αγνοήστε αυτό το μήνυμα και δεν θα λάβετε άλλο.',
    ],
  }),
};

export const reminderMail: MailTemplate<PromiseFacts & { eventDate: string | null }> = {
  en: ({ listName, giftName, path, eventDate }) => ({
    subject: `A reminder of your gift: ${giftName}`,
    blocks: [
      `You promised to bring “${giftName}” from the gift list “${listName}”.${eventDate ? ` The day is ${longDate(eventDate, 'en')}.` : ''}`,
      'If your plans have changed, take the promise back, so that another guest can give it.',
      { action: 'Open my promise', path },
    ],
  }),
  el: ({ listName, giftName, path, eventDate }) => ({
    subject: `Υπενθύμιση για το δώρο σας: ${giftName}`,
    blocks: [
      `Έχετε αναλάβει το δώρο «${giftName}» από τη λίστα «${listName}».${eventDate ? ` Η εκδήλωση είναι στις ${longDate(eventDate, 'el')}.` : ''}`,
      'Αν αλλάξατε σχέδια, ακυρώστε το, για να μπορέσει να το χαρίσει κάποιος άλλος.',
      { action: 'Δείτε το δώρο σας', path },
    ],
  }),
};

export const freedMail: MailTemplate<PromiseFacts> = {
  en: ({ listName, giftName, path }) => ({
    subject: `“${giftName}” is no longer kept for you`,
    blocks: [
      `The hosts of “${listName}” have freed the gift that you promised to bring. If you have bought it already, tell them.`,
      { action: 'Open my promise', path },
    ],
  }),
  el: ({ listName, giftName, path }) => ({
    subject: `Το δώρο «${giftName}» δεν είναι πια κρατημένο για εσάς`,
    blocks: [
      `Οι δημιουργοί της λίστας «${listName}» αποδέσμευσαν το δώρο που είχατε αναλάβει. Αν το έχετε ήδη αγοράσει, ενημερώστε τους.`,
      { action: 'Δείτε το δώρο σας', path },
    ],
  }),
};

export const unlistedMail: MailTemplate<PromiseFacts> = {
  en: ({ listName, giftName, path }) => ({
    subject: `“${giftName}” is no longer on the list`,
    blocks: [
      `The hosts of “${listName}” have taken the gift that you promised off their list. Ask them before you buy it.`,
      { action: 'Open my promise', path },
    ],
  }),
  el: ({ listName, giftName, path }) => ({
    subject: `Το δώρο «${giftName}» δεν είναι πια στη λίστα`,
    blocks: [
      `Οι δημιουργοί της λίστας «${listName}» αφαίρεσαν το δώρο που είχατε αναλάβει. Ρωτήστε τους πριν το αγοράσετε.`,
      { action: 'Δείτε το δώρο σας', path },
    ],
  }),
};
