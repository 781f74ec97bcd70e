import type { GuestTotals, PartTotals } from '#shared/contracts/guests';
import type { Language } from '#shared/languages';
import { fittedSheet, type Sheet, writeWorkbook } from '#server/platform/spreadsheets/workbook';
import { headcountAt } from '../answers/standing';
import {
  answerWords,
  type Cell,
  headcountColumns,
  isInvitedTo,
  questionColumns,
  tableOf,
} from './answer-columns';
import type { WholeList } from './listing';
import { totalsOf } from './totals';

const texts = {
  en: {
    totals: 'Totals',
    about: 'Part or question',
    who: 'Who',
    people: 'People',
    all: 'In all',
    unanswered: 'No answer yet',
    waiting: 'Replies that wait for the hosts, and are in no figure above',
    name: 'Name',
    table: 'Table',
    diet: 'Diet',
  },
  el: {
    totals: 'Σύνολα',
    about: 'Μέρος ή ερώτηση',
    who: 'Ποιοι',
    people: 'Άτομα',
    all: 'Σύνολο',
    unanswered: 'Χωρίς απάντηση',
    waiting: 'Απαντήσεις που εκκρεμούν και δεν μετρούν στα παραπάνω',
    name: 'Ονοματεπώνυμο',
    table: 'Τραπέζι',
    diet: 'Διατροφή',
  },
} satisfies Record<Language, object>;

/** An event without parts is counted as one. */
function partsOf(totals: GuestTotals, language: Language): PartTotals[] {
  const whole = {
    id: '',
    name: answerWords[language].coming,
    adults: totals.peopleComing - totals.childrenComing,
    children: totals.childrenComing,
    notComing: totals.peopleNotComing,
    unanswered: totals.peopleUnanswered + totals.peopleNotInvited,
  };
  return totals.parts.length > 0 ? totals.parts : [whole];
}

function totalsSheet(totals: GuestTotals, waiting: number, language: Language): Sheet {
  const words = { ...answerWords[language], ...texts[language] };
  const parts = partsOf(totals, language).flatMap(({ name, adults, children, unanswered }): Cell[][] => [
    [name, words.adults, adults],
    [name, words.children, children],
    [name, words.all, adults + children],
    [name, words.unanswered, unanswered],
    [],
  ]);
  const questions = totals.questions.flatMap(({ text, options, unanswered }): Cell[][] => [
    ...options.map((option) => [text, option.text, option.people]),
    [text, words.unanswered, unanswered],
    [],
  ]);
  return fittedSheet(
    words.totals,
    [words.about, words.who, words.people],
    [...parts, ...questions, ...(waiting > 0 ? [[words.waiting, null, waiting]] : [])],
  );
}

/** Excel wants each name to be its own, at most 31 characters long and free of some signs. */
const sheetName = (name: string, index: number): string =>
  `${index + 1}. ${name.replace(/[\\/?*:[\]']/g, ' ')}`.slice(0, 31).trim();

export function cateringWorkbook(
  { gathering, rows, guests }: WholeList,
  waiting: number,
  language: Language,
): Promise<Buffer> {
  const totals = totalsOf(rows, gathering, language);
  const words = texts[language];
  const lists = partsOf(totals, language).map((part, index) => {
    const coming = guests.filter(
      (guest) => (!part.id || isInvitedTo(part.id, guest)) && headcountAt(part.id, guest.rsvp)?.partySize,
    );
    const table = tableOf(coming, [
      { heading: words.name, cell: ({ name }) => name },
      ...headcountColumns(part.id ? part : null, language),
      { heading: words.table, cell: (guest) => guest.table },
      { heading: words.diet, cell: ({ rsvp }) => rsvp?.diet },
      ...totals.questions
        .filter(({ partId }) => partId === null || partId === part.id)
        .flatMap((question) => questionColumns(question, language)),
    ]);
    return fittedSheet(sheetName(part.name, index), table.headings, table.rows);
  });
  return writeWorkbook([totalsSheet(totals, waiting, language), ...lists]);
}
