import { sentPaths } from '#shared/paths';
import type { MailTemplate } from '#server/platform/mail/template';

export const ownerInvitationMail: MailTemplate<{ registryName: string; invitedBy: string; code: string }> = {
  en: ({ registryName, invitedBy, code }) => ({
    subject: `Join “${registryName}” as an owner`,
    blocks: [
      `${invitedBy} has invited you to manage the gift list “${registryName}” together, with a login of your own.`,
      { action: 'See the invitation', path: sentPaths.joinRegistry(code) },
      'The link works for 14 days, for this e-mail address only.',
    ],
  }),
  el: ({ registryName, invitedBy, code }) => ({
    subject: `Πρόσκληση για τη διαχείριση της λίστας «${registryName}»`,
    blocks: [
      `Έχετε πρόσκληση να διαχειρίζεστε κι εσείς τη λίστα δώρων «${registryName}», με δικό σας λογαριασμό.`,
      `Από: ${invitedBy}`,
      { action: 'Δείτε την πρόσκληση', path: sentPaths.joinRegistry(code) },
      'Ο σύνδεσμος ισχύει για 14 ημέρες, μόνο για αυτή τη διεύθυνση e-mail.',
    ],
  }),
};

export const ownerRemovedMail: MailTemplate<{ registryName: string; by: string }> = {
  en: ({ registryName, by }) => ({
    subject: `You no longer manage “${registryName}”`,
    blocks: [
      `${by} has removed you as an owner of the gift list “${registryName}”.`,
      'Your account and any other lists of yours stay as they are.',
    ],
  }),
  el: ({ registryName, by }) => ({
    subject: `Δεν διαχειρίζεστε πια τη λίστα «${registryName}»`,
    blocks: [
      `Η πρόσβασή σας στη διαχείριση της λίστας δώρων «${registryName}» αφαιρέθηκε.`,
      `Από: ${by}`,
      'Ο λογαριασμός σας και όσες άλλες λίστες έχετε μένουν όπως είναι.',
    ],
  }),
};

export const partnerLeftMail: MailTemplate<{ registryName: string; by: string }> = {
  en: ({ registryName, by }) => ({
    subject: `You now manage “${registryName}” alone`,
    blocks: [`${by} has left the gift list “${registryName}”. Its gifts and money stay with you.`],
  }),
  el: ({ registryName, by }) => ({
    subject: `Μόνο εσείς διαχειρίζεστε πια τη λίστα «${registryName}»`,
    blocks: [
      `${by}: αποχώρησε από τη διαχείριση της λίστας δώρων «${registryName}». Τα δώρα και τα χρήματά της μένουν σε εσάς.`,
    ],
  }),
};
