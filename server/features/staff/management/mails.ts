import { paths } from '#shared/paths';
import type { Block } from '#server/platform/mail/layout';
import type { MailTemplate } from '#server/platform/mail/template';

interface SuspensionFacts {
  name: string;
  reason: string | null;
}

const quoted = (reason: string | null): Block[] => (reason ? [{ quote: reason }] : []);

export const suspendedMail: MailTemplate<SuspensionFacts> = {
  en: ({ name, reason }) => ({
    subject: `Your list “${name}” has been suspended`,
    blocks: [
      'The shop has suspended your list, so neither you nor your guests can open it for now. Its gifts and money are kept.',
      ...quoted(reason),
      { action: 'Contact the shop', path: paths.contact },
    ],
  }),
  el: ({ name, reason }) => ({
    subject: `Η λίστα σας «${name}» τέθηκε σε αναστολή`,
    blocks: [
      'Το κατάστημα έθεσε τη λίστα σας σε αναστολή, οπότε προς το παρόν δεν ανοίγει ούτε για εσάς ούτε για τους καλεσμένους σας. Τα δώρα και τα χρήματά της φυλάσσονται.',
      ...quoted(reason),
      { action: 'Επικοινωνία με το κατάστημα', path: paths.contact },
    ],
  }),
};

export const restoredMail: MailTemplate<SuspensionFacts> = {
  en: ({ name, reason }) => ({
    subject: `Your list “${name}” is back`,
    blocks: [
      'The shop has lifted the suspension of your list.',
      ...quoted(reason),
      { action: 'See your lists', path: paths.myRegistries },
    ],
  }),
  el: ({ name, reason }) => ({
    subject: `Η λίστα σας «${name}» λειτουργεί ξανά`,
    blocks: [
      'Το κατάστημα ήρε την αναστολή της λίστας σας.',
      ...quoted(reason),
      { action: 'Οι λίστες σας', path: paths.myRegistries },
    ],
  }),
};
