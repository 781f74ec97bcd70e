import type { Programme } from '#shared/contracts/event';
import type { InvitationDesign } from '#shared/contracts/invitations';
import { cardWords } from '#shared/card-words';
import type { Language } from '#shared/languages';
import type { MessageKind } from '#shared/vocabulary';

const openings: Record<
  Exclude<MessageKind, 'invitation'>,
  Record<Language, { label: string; lead: string }>
> = {
  reminder: {
    en: { label: 'Reminder', lead: 'We are still missing an answer from you. Will you be able to come?' },
    el: { label: 'Υπενθύμιση', lead: 'Περιμένουμε ακόμη μια απάντηση από εσάς. Θα μπορέσετε να έρθετε;' },
  },
  update: {
    en: {
      label: 'New time or place',
      lead: 'There is news about when or where we meet. These are the details now. If you need to, you can change your answer.',
    },
    el: {
      label: 'Νέα ώρα ή τοποθεσία',
      lead: 'Έχουμε νέα για το πότε ή το πού θα βρεθούμε. Δείτε τι ισχύει τώρα και, αν χρειάζεται, αλλάξτε την απάντησή σας.',
    },
  },
};

export interface Letter {
  kind: MessageKind;
  language: Language;
  registryName: string;
  design: InvitationDesign;
  programme: Programme;
}

/** The subject, and for a reminder or an update the sentence that comes before the invitation. */
export function openingOf({ kind, language, registryName, design }: Letter): {
  subject: string;
  lead?: string;
} {
  if (kind === 'invitation') return { subject: design.texts[language].subject };
  const { label, lead } = openings[kind][language];
  return { subject: `${label}: ${registryName}`, lead };
}

export const joined = (separator: string, ...pieces: (string | null | undefined)[]): string =>
  pieces.filter(Boolean).join(separator);

export function deadlineLine({ programme, language }: Letter): string | null {
  return programme.replyBy && `${cardWords[language].replyBy} ${programme.replyBy} · ${programme.contact}`;
}

/** The link comes early, because Viber cuts a long message short. */
export function phoneMessage(letter: Letter, link: string): string {
  const { design, language, programme } = letter;
  const { subject, lead = design.texts[language].message } = openingOf(letter);
  const parts = programme.parts.map(({ name, when, place, address, mapUrl, hasPin }) =>
    joined(' · ', name, when, joined(', ', place, address), hasPin ? mapUrl : null),
  );
  const details = joined('\n', programme.date, ...parts, programme.timeZone);
  return joined('\n\n', `${subject}\n${link}`, lead, details, deadlineLine(letter));
}
