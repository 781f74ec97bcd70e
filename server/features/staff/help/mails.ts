import { daysToClaimList } from '#shared/limits';
import { sentPaths } from '#shared/paths';
import type { MailTemplate } from '#server/platform/mail/template';

/** Nobody has confirmed the address, so the mail holds nothing that the clerk typed. */
export const claimMail: MailTemplate<{ code: string }> = {
  en: ({ code }) => ({
    subject: 'Your gift list is waiting for you',
    blocks: [
      'Our staff have started a gift list for you at the shop. It becomes yours when you claim it, with an account and a password that only you know.',
      { action: 'Claim your list', path: sentPaths.claimList(code) },
      `Until then no guest can see it or give to it. If you did not ask for it, do nothing: it is erased after ${daysToClaimList} days.`,
    ],
  }),
  el: ({ code }) => ({
    subject: 'Η λίστα δώρων σας σάς περιμένει',
    blocks: [
      'Ξεκινήσαμε για εσάς μια λίστα δώρων στο κατάστημα. Γίνεται δική σας μόλις την ενεργοποιήσετε, με λογαριασμό και κωδικό που ξέρετε μόνο εσείς.',
      { action: 'Ενεργοποίηση της λίστας', path: sentPaths.claimList(code) },
      `Ως τότε κανένας καλεσμένος δεν τη βλέπει ούτε μπορεί να κάνει δώρο. Αν δεν τη ζητήσατε, μην κάνετε τίποτα: διαγράφεται σε ${daysToClaimList} ημέρες.`,
    ],
  }),
};
