import { longDate } from '#shared/calendar';
import { paths } from '#shared/paths';
import type { MailTemplate } from '#server/platform/mail/template';

export const endReminderMail: MailTemplate<{ id: string; name: string; endDate: string }> = {
  en: ({ id, name, endDate }) => ({
    subject: `Your list closes on ${longDate(endDate, 'en')}`,
    blocks: [
      `Guests can buy from “${name}” until the end of ${longDate(endDate, 'en')}.`,
      'After that, any money that you have not collected comes to you by e-mail as one gift card, and we ask where to send any gifts that the store holds. If you need more time, move the end date.',
      { action: 'Open the event settings', path: paths.eventSettings(id) },
    ],
  }),
  el: ({ id, name, endDate }) => ({
    subject: `Η λίστα σας κλείνει στις ${longDate(endDate, 'el')}`,
    blocks: [
      `Οι καλεσμένοι σας μπορούν να αγοράζουν δώρα από τη λίστα «${name}» έως και τις ${longDate(endDate, 'el')}.`,
      'Ό,τι ποσό δεν έχετε εισπράξει ως τότε θα σας σταλεί με e-mail σε μία δωροκάρτα, και θα σας ρωτήσουμε πού να σταλούν όσα δώρα φυλάει το κατάστημα. Αν χρειάζεστε περισσότερο χρόνο, αλλάξτε την ημερομηνία λήξης.',
      { action: 'Ρυθμίσεις εκδήλωσης', path: paths.eventSettings(id) },
    ],
  }),
};

export const welcomeMail: MailTemplate<{ id: string; name: string }> = {
  en: ({ id, name }) => ({
    subject: `Your list “${name}” is ready`,
    blocks: [
      `Welcome! You have made the gift list “${name}”. Here is what comes next:`,
      {
        list: [
          'Add the gifts that you would love.',
          'Send your guests the link.',
          'See who gave what, and say thank you.',
        ],
      },
      { action: 'Open my list', path: paths.ownerPage('dashboard', id) },
    ],
  }),
  el: ({ id, name }) => ({
    subject: `Η λίστα σας «${name}» είναι έτοιμη`,
    blocks: [
      `Καλώς ήρθατε! Φτιάξατε τη λίστα δώρων «${name}». Να τι ακολουθεί:`,
      {
        list: [
          'Προσθέστε τα δώρα που θα σας άρεσαν.',
          'Στείλτε τον σύνδεσμο στους καλεσμένους σας.',
          'Δείτε ποιος χάρισε τι και πείτε ευχαριστώ.',
        ],
      },
      { action: 'Ανοίξτε τη λίστα σας', path: paths.ownerPage('dashboard', id) },
    ],
  }),
};
