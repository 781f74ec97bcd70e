import type { Questionnaire } from '#shared/contracts/answers';
import type { Guest } from '#shared/contracts/guests';
import type { Language } from '#shared/languages';
import {
  type Cell,
  type Column,
  headcountColumns,
  questionColumns,
  type Table,
  tableOf,
} from './answer-columns';

type Words = Record<Language, string>;

const statuses: Record<Guest['invitationStatus'], Words> = {
  notSent: { en: 'Not sent', el: 'Δεν στάλθηκε' },
  queued: { en: 'Sending', el: 'Στέλνεται' },
  sent: { en: 'Sent', el: 'Στάλθηκε' },
  failed: { en: 'Failed', el: 'Απέτυχε' },
  unsubscribed: { en: 'Unsubscribed', el: 'Δεν δέχεται μηνύματα' },
  handedOver: { en: 'Handed over', el: 'Δόθηκε' },
};
const yes: Words = { en: 'Yes', el: 'Ναι' };
const no: Words = { en: 'No', el: 'Όχι' };

const columns: (Words & { cell: (guest: Guest, language: Language) => Cell | undefined })[] = [
  { en: 'Name', el: 'Ονοματεπώνυμο', cell: (guest) => guest.name },
  { en: 'E-mail', el: 'E-mail', cell: (guest) => guest.email },
  { en: 'Phone', el: 'Τηλέφωνο', cell: (guest) => guest.phone },
  { en: 'Party size', el: 'Άτομα', cell: (guest) => guest.partySize },
  { en: 'Language', el: 'Γλώσσα', cell: (guest) => guest.language },
  {
    en: 'Invitation',
    el: 'Πρόσκληση',
    cell: (guest, language) => statuses[guest.invitationStatus][language],
  },
  {
    en: 'Answer',
    el: 'Απάντηση',
    cell: ({ rsvp }, language) => rsvp && (rsvp.attending ? yes : no)[language],
  },
  { en: 'Coming', el: 'Θα έρθουν', cell: (guest) => guest.rsvp?.partySize },
  { en: 'Note', el: 'Σημείωση', cell: (guest) => guest.rsvp?.note },
  { en: 'Personal link', el: 'Προσωπικός σύνδεσμος', cell: (guest) => guest.invitationUrl },
  { en: 'Children', el: 'Παιδιά', cell: (guest) => guest.children },
  { en: 'Group', el: 'Ομάδα', cell: (guest) => guest.group },
  { en: 'Table', el: 'Τραπέζι', cell: (guest) => guest.table },
  { en: 'Notes', el: 'Σημειώσεις', cell: (guest) => guest.notes },
  { en: 'Diet', el: 'Διατροφή', cell: (guest) => guest.rsvp?.diet },
];

const replyContact: Words = { en: 'Reply link · contact', el: 'Κοινός σύνδεσμος · επικοινωνία' };

/** The columns that depend on the event come last, and the import knows them by the dot in their headings. */
export function guestTable(guests: Guest[], { parts, questions }: Questionnaire, language: Language): Table {
  const fixed = columns.map((column): Column => ({
    heading: column[language],
    cell: (guest) => column.cell(guest, language),
  }));
  const contacts: Column = { heading: replyContact[language], cell: (guest) => guest.linkReply?.contact };
  return tableOf(guests, [
    ...fixed,
    ...(parts.length > 0 ? parts : [null]).flatMap((part) => headcountColumns(part, language)),
    ...questions.flatMap((question) => questionColumns(question, language)),
    ...(guests.some(contacts.cell) ? [contacts] : []),
  ]);
}
