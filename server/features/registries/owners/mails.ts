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
