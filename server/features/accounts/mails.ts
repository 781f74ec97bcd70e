import { paths } from '#shared/paths';
import type { MailTemplate } from '#server/platform/mail/template';
import type { MailedCode } from './codes';

const withCode = (path: string, { email, code }: MailedCode): string =>
  `${path}?${new URLSearchParams({ email, code }).toString()}`;

export const passwordResetMail: MailTemplate<MailedCode> = {
  en: (code) => ({
    subject: 'Choose a new password',
    blocks: [
      'Someone, probably you, asked to reset the password of your account.',
      { action: 'Choose a new password', path: withCode(paths.resetPassword, code) },
      'The link works once, for an hour. If you did not ask for it, your password stays as it is.',
    ],
  }),
  el: (code) => ({
    subject: 'Ορίστε νέο κωδικό πρόσβασης',
    blocks: [
      'Λάβαμε αίτημα επαναφοράς του κωδικού πρόσβασης για τον λογαριασμό σας.',
      { action: 'Ορισμός νέου κωδικού', path: withCode(paths.resetPassword, code) },
      'Ο σύνδεσμος ισχύει για μία χρήση, μέσα σε μία ώρα. Αν δεν τον ζητήσατε εσείς, ο κωδικός σας μένει ως έχει.',
    ],
  }),
};

export const emailChangeMail: MailTemplate<{ newEmail: string }> = {
  en: ({ newEmail }) => ({
    subject: 'Your e-mail address is about to change',
    blocks: [
      `Your account will move to ${newEmail} once that address is confirmed.`,
      'If this was not you, reset your password now, which also cancels the change.',
      { action: 'Reset my password', path: paths.forgotPassword },
    ],
  }),
  el: ({ newEmail }) => ({
    subject: 'Το e-mail του λογαριασμού σας πρόκειται να αλλάξει',
    blocks: [
      `Ο λογαριασμός σας θα μεταφερθεί στο ${newEmail}, μόλις επιβεβαιωθεί η νέα διεύθυνση.`,
      'Αν δεν το ζητήσατε εσείς, ορίστε αμέσως νέο κωδικό πρόσβασης. Έτσι ακυρώνεται και η αλλαγή.',
      { action: 'Επαναφορά κωδικού', path: paths.forgotPassword },
    ],
  }),
};

export const confirmEmailMail: MailTemplate<MailedCode> = {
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
