import type { Guest } from '#shared/contracts/guests';
import type { Language } from '#shared/languages';

const words: Record<
  Language,
  Record<Guest['invitationStatus'] | 'yes' | 'no', string> & { headings: string[] }
> = {
  en: {
    headings: [
      'Name',
      'E-mail',
      'Phone',
      'Party size',
      'Language',
      'Invitation',
      'Answer',
      'Coming',
      'Note',
      'Personal link',
      'Children',
      'Group',
      'Table',
      'Notes',
      'Diet',
    ],
    notSent: 'Not sent',
    queued: 'Sending',
    sent: 'Sent',
    failed: 'Failed',
    unsubscribed: 'Unsubscribed',
    handedOver: 'Handed over',
    yes: 'Yes',
    no: 'No',
  },
  el: {
    headings: [
      'Ονοματεπώνυμο',
      'E-mail',
      'Τηλέφωνο',
      'Άτομα',
      'Γλώσσα',
      'Πρόσκληση',
      'Απάντηση',
      'Θα έρθουν',
      'Σημείωση',
      'Προσωπικός σύνδεσμος',
      'Παιδιά',
      'Ομάδα',
      'Τραπέζι',
      'Σημειώσεις',
      'Διατροφή',
    ],
    notSent: 'Δεν στάλθηκε',
    queued: 'Στέλνεται',
    sent: 'Στάλθηκε',
    failed: 'Απέτυχε',
    unsubscribed: 'Δεν δέχεται μηνύματα',
    handedOver: 'Δόθηκε',
    yes: 'Ναι',
    no: 'Όχι',
  },
};

type Row = (string | number | null)[];

export function guestTable(guests: Guest[], language: Language): { headings: string[]; rows: Row[] } {
  const said = words[language];
  const rows = guests.map(({ rsvp, ...guest }): Row => [
    guest.name,
    guest.email,
    guest.phone,
    guest.partySize,
    guest.language,
    said[guest.invitationStatus],
    rsvp && said[rsvp.attending ? 'yes' : 'no'],
    rsvp && rsvp.partySize,
    rsvp && rsvp.note,
    guest.invitationUrl,
    guest.children,
    guest.group,
    guest.table,
    guest.notes,
    rsvp?.diet ?? null,
  ]);
  return { headings: said.headings, rows };
}
