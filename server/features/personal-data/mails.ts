import { paths } from '#shared/paths';
import type { MailTemplate } from '#server/platform/mail/template';
import { keptContactNotice } from '../receiving/closing/mails';
import type { RegistryRow } from '../registries/queries';

export const accountErasedMail: MailTemplate<{ keepsContact: boolean }> = {
  en: ({ keepsContact }) => ({
    subject: 'Your account has been deleted',
    blocks: [
      'Your personal details are erased. We keep only the amounts and order numbers, for the store’s accounts.',
      ...(keepsContact ? [`Something may still be on its way to you. ${keptContactNotice.en}`] : []),
      'Any gift cards that we have mailed you still work at the store. Keep those messages: we cannot send the codes again.',
    ],
  }),
  el: ({ keepsContact }) => ({
    subject: 'Ο λογαριασμός σας διαγράφηκε',
    blocks: [
      'Τα προσωπικά σας στοιχεία σβήστηκαν. Κρατάμε μόνο ποσά και αριθμούς παραγγελιών, για το λογιστήριο του καταστήματος.',
      ...(keepsContact ? [`Κάτι μπορεί να εκκρεμεί ακόμη για εσάς. ${keptContactNotice.el}`] : []),
      'Όσες δωροκάρτες σάς έχουμε στείλει εξακολουθούν να ισχύουν. Φυλάξτε εκείνα τα μηνύματα, γιατί δεν μπορούμε να ξαναστείλουμε τους κωδικούς.',
    ],
  }),
};

export const ownerLeftMail: MailTemplate<{ leaverName: string; registry: RegistryRow }> = {
  en: ({ leaverName, registry }) => ({
    subject: `You are now the only owner of “${registry.name}”`,
    blocks: [
      `${leaverName} has deleted their account. The list, its gifts and its money stay with you. Please check that its addresses are still right.`,
      { action: 'Check the addresses', path: paths.ownerPage('address', registry.id) },
    ],
  }),
  el: ({ leaverName, registry }) => ({
    subject: `Η λίστα «${registry.name}» ανήκει πλέον μόνο σε εσάς`,
    blocks: [
      `Ο λογαριασμός του άλλου κατόχου (${leaverName}) διαγράφηκε. Η λίστα, τα δώρα και τα χρήματά της μένουν σε εσάς. Ελέγξτε ότι οι διευθύνσεις της είναι ακόμη σωστές.`,
      { action: 'Έλεγχος διευθύνσεων', path: paths.ownerPage('address', registry.id) },
    ],
  }),
};
