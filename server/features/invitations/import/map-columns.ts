import type { ImportedSheet } from '#shared/contracts/guest-import';
import { foldText } from '#shared/rules/text';
import { type GuestColumn, guestColumns } from '#shared/vocabulary';
import type { Choices } from './choices';
import { columnByContent, type Headings, nameColumns, personNumberOf } from './columns';
import { ageNamed, languageNamed, saysChild } from './read-guest';
import { isNumbered } from './read-loose-rows';
import { readPhoneText } from './read-phone';
import type { TableRow } from './table';

export type ColumnMap = (GuestColumn | undefined)[];

/** A column with the other things that it may be, when its heading and cells leave a doubt. */
interface Reading {
  column?: GuestColumn;
  orElse?: GuestColumn[];
}

interface SheetColumn extends Reading {
  heading: string;
  /** Its filled cells. */
  texts: string[];
}

const countColumns: GuestColumn[] = ['partySize', 'adults', 'children', 'plusOnes'];
const mostly = (texts: string[], fits: (text: string) => boolean): boolean =>
  texts.filter(fits).length > texts.length / 2;
const isCount = (text: string): boolean =>
  /^\d{1,3}(?:[.,]0+)?(?: ?\+ ?\d{1,2})*(?: ?\p{L}+\.?)?$/u.test(text);
const isYesOrNo = (text: string): boolean =>
  /^(?:yes|no|y|n|true|false|να[ιί]|[οό]χι|ν|ο|nai|o(?:x|ch)i|αληθ[εέ][ςσ]|ψευδ[εέ][ςσ]|[xχ✓✔])$/i.test(text);

/** Sites that list one person a row number their households 1, 1, 2, 2, 3. */
function looksLikeNumbering(texts: string[]): boolean {
  const numbers = texts.map(Number);
  return (
    numbers.length > 1 &&
    (numbers.every((number, index) => number >= (numbers[index - 1] ?? 0)) || Math.max(...numbers) > 12)
  );
}

/** Under "Child" there may also be a number of children, or a child's name. */
function checkChildColumn(texts: string[]): Reading {
  if (texts.some((text) => Number(text) > 1)) return { column: 'children' };
  if (texts.includes('1')) return { column: 'isChild', orElse: ['children', 'extraChildren'] };
  const isPlain = mostly(texts, (text) => text === '0' || isYesOrNo(text) || ageNamed(text) !== undefined);
  return isPlain ? { column: 'isChild' } : { orElse: ['isChild', 'companion'] };
}

/** A heading is believed only as far as the cells under it agree. */
function checkHeading({ column, heading, texts }: SheetColumn, all: SheetColumn[]): Reading {
  const words = foldText(heading).replace(/\(.*\)|[^\p{L}#]/gu, '');
  const has = (kind: GuestColumn): boolean => all.some((other) => other.column === kind);
  const isName = (other: Reading): boolean => nameColumns.some((kind) => kind === other.column);
  const isSecondPerson =
    isName({ column }) &&
    personNumberOf(heading) > 1 &&
    all.some((other) => isName(other) && personNumberOf(other.heading) <= 1);
  if (isSecondPerson && column === 'lastName') return { column: 'partnerLastName' };
  if (isSecondPerson || column === 'partnerName')
    return { column: 'partnerName', orElse: texts.length > 0 ? ['companion', 'middleName'] : undefined };
  // Beside "Given name", an address book's "Name" is the full one.
  if (words === 'name' && all.filter((other) => other.column === 'firstName').length > 1)
    return { column: 'name' };
  if (column === 'firstName' && !has('lastName') && !has('name') && /^(?:names?|ονομα)$/.test(words))
    return { column: 'name' };
  // In our own export, the singular is the guest's note on their reply.
  if (/^(?:note|σημειωση)$/.test(words) && isOurExport(all)) return {};
  if (texts.length === 0) return { column: column === 'name' && has('firstName') ? undefined : column };
  if (column === 'name' && mostly(texts, isCount))
    return { column: words === 'household' ? 'group' : 'partySize' };
  if (
    column === 'name' &&
    /^(?:household|οικογενεια)$/.test(words) &&
    all.filter((other) => other.column === 'name').length > 1
  )
    return { column: 'group' };
  if (words === 'party#' || (words === 'party' && !mostly(texts, isCount))) return { column: 'group' };
  if (words === 'party' && looksLikeNumbering(texts) && new Set(texts).size > 1)
    return { column: 'group', orElse: ['partySize'] };
  if (column === 'isChild') return checkChildColumn(texts);
  if (!column && texts.every(ageNamed) && texts.some(saysChild)) return { column: 'isChild' };
  // A yes under "Children" may as well mean that they bring theirs.
  if (column === 'children' && !texts.some(isCount))
    return mostly(texts, isYesOrNo) && texts.some(saysChild) ? { orElse: ['isChild'] } : {};
  if (column === 'language' && !texts.some(languageNamed)) return { orElse: ['language'] };
  return { column };
}

const isOurExport = (all: SheetColumn[]): boolean =>
  all.some(({ heading }) => /^(?:personal link|προσωπικοσ συνδεσμοσ)$/.test(foldText(heading)));

/** A column whose heading is unknown is still taken when it plainly holds what no other column does. */
function guessMissing(columns: SheetColumn[]): void {
  const kinds: [GuestColumn, GuestColumn[]][] = [
    ['email', ['email']],
    ['phone', ['phone', 'mobile']],
    ['name', nameColumns],
  ];
  for (const [kind, alike] of kinds) {
    if (columns.some(({ column }) => column && alike.includes(column))) continue;
    const fits = (text: string): boolean =>
      columnByContent(text) === kind &&
      !isYesOrNo(text) &&
      (kind !== 'phone' || (text.replace(/\D/g, '').length >= 10 && readPhoneText(text) !== null));
    const candidates = columns.filter(({ column, texts }) => !column && mostly(texts, fits));
    const named =
      kind === 'name' ? candidates.find(({ heading }) => /name|ονομα/.test(foldText(heading))) : undefined;
    const taken = named ?? candidates[0];
    if (taken)
      Object.assign(taken, {
        column: kind,
        orElse: kind !== 'email' && !named && (candidates.length > 1 || kind === 'phone') ? [] : undefined,
      });
  }
}

/** The party's size is the easiest thing to get wrong without anybody noticing. */
function doubtCounts(columns: SheetColumn[], rows: TableRow[]): void {
  const indexOf = (kind: GuestColumn): number => columns.findIndex(({ column }) => column === kind);
  const [party, children] = [indexOf('partySize'), indexOf('children')];
  const hasCount = columns.some(
    ({ column, texts }) =>
      column && column !== 'children' && countColumns.includes(column) && texts.length > 0,
  );
  for (const each of columns) {
    const { column, heading, texts } = each;
    if (column === 'companion')
      Object.assign(each, hasCount ? { column: undefined } : { orElse: texts.length > 0 ? [] : undefined });
    const isSmallCount =
      texts.every((text) => /^\d$|^1[0-2]$/.test(text)) && texts.some((text) => Number(text) > 1);
    const isSerial =
      /^(?:α\/α|#|no\.?|id|αα)?$/.test(foldText(heading)) &&
      texts.every((text, index) => Number(text) === index + 1);
    if (column || hasCount || !isSmallCount || isSerial) continue;
    Object.assign(each, {
      column: /quantity|qty|tickets|ποσοτητα/.test(foldText(heading)) ? 'partySize' : undefined,
      orElse: ['partySize', 'plusOnes', 'table'],
    });
  }
  const kids = columns[children];
  const saysTotal = /total|size|συνολ/.test(foldText(columns[party]?.heading ?? '')) || isOurExport(columns);
  if (!kids?.texts.some((text) => Number(text) > 0) || indexOf('adults') >= 0) return;
  const outnumber = rows.some(
    ({ cells }) => Number(cells[children]) > 0 && Number(cells[children]) >= Number(cells[party]),
  );
  if (party < 0) Object.assign(kids, { column: 'extraChildren', orElse: [] });
  else if (!saysTotal)
    Object.assign(kids, {
      column: outnumber ? 'extraChildren' : 'children',
      orElse: ['children', 'extraChildren'],
    });
}

function readingsUnder(headings: Headings, rows: TableRow[]): SheetColumn[] {
  const all = headings.row.cells.map((heading, index): SheetColumn => ({
    heading,
    column: headings.columns[index],
    texts: rows.map(({ cells }) => cells[index] ?? '').filter(Boolean),
  }));
  // In our own export, these hold the guests' answers, whatever the owner's questions sound like.
  const headed = all.map((each) =>
    each.heading.includes(' · ') && isOurExport(all) ? { heading: each.heading, texts: [] } : each,
  );
  const columns = headed.map((each) => ({ ...each, column: undefined, ...checkHeading(each, headed) }));
  guessMissing(columns);
  doubtCounts(columns, rows);
  return columns;
}

/** What the cells of each column mostly are. Words after the name and its contacts are a town or a note. */
function readingsWithoutHeadings(rows: TableRow[]): SheetColumn[] {
  let nameHasEnded = false;
  let hasName = false;
  return Array.from({ length: Math.max(0, ...rows.map(({ cells }) => cells.length)) }, (_, index) => {
    const texts = rows.map(({ cells }) => cells[index] ?? '').filter(Boolean);
    const kind = (['email', 'phone', 'partySize', 'name'] as const).find((each) =>
      mostly(texts, (text) => columnByContent(text) === each),
    );
    const isUnused = (kind === 'name' && nameHasEnded) || (index === 0 && isNumbered(rows));
    nameHasEnded ||= hasName && kind !== 'name' && texts.length > 0;
    hasName ||= kind === 'name';
    return { heading: '', texts, column: isUnused ? undefined : kind };
  });
}

interface Mapping {
  map: ColumnMap;
  columns: ImportedSheet['columns'];
  isChosenByOwner: boolean;
  /** Raises the sheet's doubts, which matter only if the sheet is used. */
  ask: () => void;
}

export function mapColumns(
  { id, name }: Pick<ImportedSheet, 'id' | 'name'>,
  headings: Headings | undefined,
  rows: TableRow[],
  choices: Choices,
): Mapping {
  const readings = (headings ? readingsUnder(headings, rows) : readingsWithoutHeadings(rows)).map(
    (reading, index) => {
      const columnId = `${id}c${index}`;
      const answer = choices.answerTo(columnId, [...guestColumns, 'unused']);
      const takenAs = answer === 'unused' ? null : (answer ?? reading.column ?? null);
      return {
        ...reading,
        id: columnId,
        answer,
        takenAs,
        sample: reading.texts.slice(0, 3).join(', ').slice(0, 80),
      };
    },
  );
  return {
    map: readings.map(({ takenAs }) => takenAs ?? undefined),
    columns: readings
      .filter(({ texts }) => texts.length > 0)
      .map(({ id: columnId, heading, sample, takenAs }) => ({
        id: columnId,
        heading: heading.slice(0, 200),
        sample,
        takenAs,
      })),
    isChosenByOwner: readings.some(({ answer }) => answer),
    ask() {
      for (const { id: columnId, heading, sample, column, orElse, takenAs } of readings) {
        if (!orElse) continue;
        const options = [
          ...new Set([column, ...orElse, takenAs, 'unused'].flatMap((option) => option ?? [])),
        ];
        choices.note(
          {
            id: columnId,
            kind: 'column',
            sheet: name,
            subject: heading.slice(0, 200),
            other: sample,
            options,
          },
          takenAs ?? 'unused',
        );
      }
    },
  };
}
