import type { Guest } from '#shared/contracts/guests';
import type { Language } from '#shared/languages';

type Words = Record<Language, string>;
type Cell = string | number | null;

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

export function guestTable(guests: Guest[], language: Language): { headings: string[]; rows: Cell[][] } {
  return {
    headings: columns.map((column) => column[language]),
    rows: guests.map((guest) => columns.map(({ cell }) => cell(guest, language) ?? null)),
  };
}
