import type { Questionnaire } from '#shared/contracts/answers';
import type { Guest } from '#shared/contracts/guests';
import type { Language } from '#shared/languages';
import { headcountAt } from '../answers/standing';

export type Cell = string | number | null;

export interface Column {
  heading: string;
  cell: (guest: Guest) => Cell | undefined;
}

export interface Table {
  headings: string[];
  rows: Cell[][];
}

export const answerWords = {
  en: {
    coming: 'Coming',
    adults: 'Adults',
    children: 'Children',
    answer: 'Answer',
    notInvited: 'Not invited',
  },
  el: {
    coming: 'Θα έρθουν',
    adults: 'Ενήλικες',
    children: 'Παιδιά',
    answer: 'Απάντηση',
    notInvited: 'Εκτός',
  },
} satisfies Record<Language, object>;

export const isInvitedTo = (partId: string, { partIds }: Guest): boolean => partIds?.includes(partId) ?? true;

/** For one part, or with null for an event that has none. */
export function headcountColumns(part: Questionnaire['parts'][number] | null, language: Language): Column[] {
  const words = answerWords[language];
  return (['adults', 'children'] as const).map((who) => ({
    heading: `${part?.name ?? words.coming} · ${words[who]}`,
    cell(guest) {
      if (part && !isInvitedTo(part.id, guest)) return words.notInvited;
      const count = headcountAt(part?.id ?? '', guest.rsvp);
      return count && (who === 'adults' ? count.partySize - count.children : count.children);
    },
  }));
}

export function questionColumns(
  { id, text, options }: Questionnaire['questions'][number],
  language: Language,
): Column[] {
  if (options.length === 0)
    return [
      { heading: `${text} · ${answerWords[language].answer}`, cell: ({ rsvp }) => rsvp?.answers?.[id]?.text },
    ];
  return options.map((option) => ({
    heading: `${text} · ${option.text}`,
    cell: ({ rsvp }) => rsvp?.answers?.[id]?.choices?.[option.id],
  }));
}

export function tableOf(guests: Guest[], columns: Column[]): Table {
  return {
    headings: columns.map(({ heading }) => heading),
    rows: guests.map((guest) => columns.map(({ cell }) => cell(guest) ?? null)),
  };
}
