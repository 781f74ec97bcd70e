import type { MailTemplate } from '#server/platform/mail/template';

export const accountErasedMail: MailTemplate<null> = {
  en: () => ({
    subject: 'Your account has been deleted',
    blocks: [
      'Your personal details are erased. We keep only the amounts and order numbers, for the store’s accounts.',
      'Any gift cards that we have mailed you still work at the store. Keep those messages: we cannot send the codes again.',
    ],
  }),
  el: () => ({
    subject: 'Ο λογαριασμός σας διαγράφηκε',
    blocks: [
      'Τα προσωπικά σας στοιχεία σβήστηκαν. Κρατάμε μόνο ποσά και αριθμούς παραγγελιών, για το λογιστήριο του καταστήματος.',
      'Όσες δωροκάρτες σάς έχουμε στείλει εξακολουθούν να ισχύουν. Φυλάξτε εκείνα τα μηνύματα, γιατί δεν μπορούμε να ξαναστείλουμε τους κωδικούς.',
    ],
  }),
};
