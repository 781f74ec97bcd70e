import { formatCents } from '#shared/money';
import { paths } from '#shared/paths';
import type { MailTemplate } from '#server/platform/mail/template';

interface UndoneFacts {
  registryId: string;
  registryName: string;
  giverName: string | null;
  totalCents: number;
}

export const saleUndoneMail: MailTemplate<UndoneFacts> = {
  en: ({ registryId, registryName, giverName, totalCents }) => ({
    subject: `A gift was taken off “${registryName}”`,
    blocks: [
      `Our staff have undone a sale at the till, so a gift of ${formatCents(totalCents, 'en')}${giverName ? ` from ${giverName}` : ''} no longer counts.`,
      'If it was entered wrongly, it comes back as a new gift once it is entered again. If you expect it and it does not come back, contact the shop.',
      { action: 'See who gave what', path: paths.gifts(registryId) },
    ],
  }),
  el: ({ registryId, registryName, giverName, totalCents }) => ({
    subject: `Αφαιρέθηκε ένα δώρο από τη λίστα «${registryName}»`,
    blocks: [
      `Αναιρέσαμε μια πώληση στο ταμείο, οπότε ένα δώρο αξίας ${formatCents(totalCents, 'el')} δεν μετρά πια.`,
      ...(giverName ? [`Από: ${giverName}`] : []),
      'Αν είχε καταχωριστεί λάθος, θα εμφανιστεί ως νέο δώρο μόλις καταχωριστεί ξανά. Αν το περιμένετε και δεν εμφανιστεί, επικοινωνήστε με το κατάστημα.',
      { action: 'Δείτε ποιος χάρισε τι', path: paths.gifts(registryId) },
    ],
  }),
};
