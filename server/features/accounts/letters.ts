import { paths } from '#shared/paths';
import type { Letters } from '#server/platform/mail/letter';
import type { MailedCode } from './codes';

const withCode = (path: string, { email, code }: MailedCode): string =>
  `${path}?${new URLSearchParams({ email, code }).toString()}`;

export const confirmEmailLetters: Letters<MailedCode> = {
  en: (code) => ({
    subject: 'Confirm your e-mail address',
    blocks: [
      'Please confirm that this address is yours. It is where we will send the codes of your gift cards.',
      { action: 'Confirm my address', path: withCode(paths.emailConfirmation, code) },
      'The link works for 7 days. If you did not ask for it, you can ignore this message.',
    ],
  }),
  el: (code) => ({
    subject: 'Επιβεβαιώστε το e-mail σας',
    blocks: [
      'Επιβεβαιώστε ότι αυτή η διεύθυνση είναι δική σας. Εδώ θα σας στέλνουμε τους κωδικούς των δωροκαρτών σας.',
      { action: 'Επιβεβαίωση e-mail', path: withCode(paths.emailConfirmation, code) },
      'Ο σύνδεσμος ισχύει για 7 ημέρες. Αν δεν τον ζητήσατε εσείς, αγνοήστε αυτό το μήνυμα.',
    ],
  }),
};
