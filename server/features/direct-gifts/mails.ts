import { longDate } from '#shared/calendar';
import type { MailTemplate } from '#server/platform/mail/template';

interface PromiseFacts {
  listName: string;
  giftName: string;
  path: string;
}

/** Anyone can have this sent to any address, so it holds nothing that its sender typed. */
export const promiseMail: MailTemplate<PromiseFacts> = {
  en: ({ listName, giftName, path }) => ({
    subject: `Your promise to “${listName}”`,
    blocks: [
      `You have promised to bring “${giftName}” from the gift list “${listName}”. You buy it yourself, and nothing is paid here.`,
      'Open your promise, and we will remind you of it once. You can take it back there too.',
      { action: 'Open my promise', path },
      'If this was not you, ignore this message, and you will get no other.',
    ],
  }),
  el: ({ listName, giftName, path }) => ({
    subject: `Το δώρο που αναλάβατε από τη λίστα «${listName}»`,
    blocks: [
      `Αναλάβατε να φέρετε το δώρο «${giftName}» από τη λίστα «${listName}». Το αγοράζετε εσείς, και εδώ δεν πληρώνετε τίποτα.`,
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
