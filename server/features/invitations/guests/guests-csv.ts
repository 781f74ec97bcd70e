import type { Guest } from '#shared/contracts/guests';
import type { Language } from '#shared/languages';
import { type Cell, toCsv } from '#server/platform/csv';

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
    ],
    notSent: 'Not sent',
    queued: 'Sending',
    sent: 'Sent',
    failed: 'Failed',
    unsubscribed: 'Unsubscribed',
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
    ],
    notSent: 'Δεν στάλθηκε',
    queued: 'Στέλνεται',
    sent: 'Στάλθηκε',
    failed: 'Απέτυχε',
    unsubscribed: 'Δεν δέχεται μηνύματα',
    yes: 'Ναι',
    no: 'Όχι',
  },
};

export function guestsCsv(guests: Guest[], language: Language): string {
  const said = words[language];
  const rows = guests.map(({ rsvp, ...guest }): Cell[] => [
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
  ]);
  return toCsv([said.headings, ...rows], language);
}
