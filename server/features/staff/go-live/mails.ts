import { paths } from '#shared/paths';
import type { MailTemplate } from '#server/platform/mail/template';

export const testMail: MailTemplate<null> = {
  en: () => ({
    subject: 'A test of the gift lists’ mail',
    blocks: [
      'This is how mail to owners and guests looks. If it landed in spam, have SPF and DKIM set up for the sender’s address.',
      { action: 'Back to the desk', path: `${paths.staff}/go-live` },
    ],
  }),
  el: () => ({
    subject: 'Δοκιμαστικό μήνυμα από τις λίστες δώρων',
    blocks: [
      'Έτσι φαίνονται τα μηνύματα προς τους κατόχους και τους καλεσμένους. Αν το βρήκατε στα ανεπιθύμητα, ζητήστε να ρυθμιστούν SPF και DKIM για τη διεύθυνση του αποστολέα.',
      { action: 'Επιστροφή στο γραφείο', path: `${paths.staff}/go-live` },
    ],
  }),
};
