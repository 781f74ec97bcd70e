import { codeMinutes } from '#shared/limits';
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
      'The link works for 7 days, once you are logged in. If you did not ask for it, you can ignore this message.',
    ],
  }),
  el: (code) => ({
    subject: 'Επιβεβαιώστε το e-mail σας',
    blocks: [
      'Επιβεβαιώστε ότι αυτή η διεύθυνση είναι δική σας. Εδώ θα σας στέλνουμε τους κωδικούς των δωροκαρτών σας.',
      { action: 'Επιβεβαίωση e-mail', path: withCode(paths.emailConfirmation, code) },
      'Ο σύνδεσμος ισχύει για 7 ημέρες, εφόσον έχετε συνδεθεί. Αν δεν τον ζητήσατε εσείς, αγνοήστε αυτό το μήνυμα.',
    ],
  }),
};

export const addressCodeMail: MailTemplate<{ code: string; isSignUp: boolean }> = {
  en: ({ code, isSignUp }) => ({
    subject: `${code} is your confirmation code`,
    blocks: [
      `To ${isSignUp ? 'create your account' : 'move your account to this address'}, type this code on the page that asked for it.`,
      { code },
      `It works for ${codeMinutes} minutes. Give it to nobody. If you did not ask for it, you can ignore this message.`,
    ],
  }),
  el: ({ code, isSignUp }) => ({
    subject: `Κωδικός επιβεβαίωσης: ${code}`,
    blocks: [
      `Για να ${isSignUp ? 'δημιουργηθεί ο λογαριασμός σας' : 'μεταφερθεί ο λογαριασμός σας σε αυτή τη διεύθυνση'}, γράψτε αυτόν τον κωδικό στη σελίδα που τον ζήτησε.`,
      { code },
      `Ισχύει για ${codeMinutes} λεπτά. Μην τον δώσετε σε κανέναν. Αν δεν τον ζητήσατε εσείς, αγνοήστε αυτό το μήνυμα.`,
    ],
  }),
};

export const addressTakenMail: MailTemplate<{ isSignUp: boolean }> = {
  en: ({ isSignUp }) => ({
    subject: 'This address already has an account',
    blocks: [
      `Someone, probably you, asked to ${isSignUp ? 'create an account with' : 'move an account to'} this address. It has one already, so there is no code and nothing has changed.`,
      'Log in with your password. If you have forgotten it, or never made that account, choose a new one: the account is then yours alone.',
      { action: 'Reset my password', path: paths.forgotPassword },
    ],
  }),
  el: ({ isSignUp }) => ({
    subject: 'Υπάρχει ήδη λογαριασμός με αυτό το e-mail',
    blocks: [
      `Λάβαμε αίτημα ${isSignUp ? 'εγγραφής με' : 'μεταφοράς λογαριασμού σε'} αυτή τη διεύθυνση. Έχει ήδη λογαριασμό, γι’ αυτό δεν στέλνουμε κωδικό επιβεβαίωσης και δεν άλλαξε τίποτα.`,
      'Συνδεθείτε με τον κωδικό πρόσβασής σας. Αν τον ξεχάσατε ή δεν φτιάξατε εσείς τον λογαριασμό, ορίστε νέο: ο λογαριασμός θα είναι τότε μόνο δικός σας.',
      { action: 'Επαναφορά κωδικού', path: paths.forgotPassword },
    ],
  }),
};
