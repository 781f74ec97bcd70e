import type { ImportedRow } from '#shared/contracts/guest-import';
import { type Language, languages } from '#shared/languages';
import { languageForName } from '#shared/rules/guest-language';
import { limits, type Range } from '#shared/limits';
import { sum } from '#shared/money';
import { normalisePhone } from '#shared/rules/phone';
import { parseRecipients } from '#shared/rules/recipients';
import { characterCount, foldText, tidyLine } from '#shared/rules/text';
import type { GuestColumn } from '#shared/vocabulary';
import { nameColumns } from './columns';
import { bestPhone, countriesOf, readPhoneText } from './read-phone';

type Problem = ImportedRow['problems'][number];
type Report = (code: Problem['code'], value: string) => null;

export interface ReadGuest extends Pick<ImportedRow, 'guest' | 'problems' | 'warnings'> {
  /** What the row leaves blank is a default, which never overwrites a listed guest. */
  blank: (keyof ImportedRow['guest'])[];
  foreignPhone?: { text: string; countries: string[] };
}

export interface Cell {
  column: GuestColumn;
  text: string;
}

/** One guest's cells, each under the column that it was taken for. */
export interface Entry {
  number: number;
  cells: Cell[];
  /** Cells past the last heading: an unquoted comma has shifted the row. */
  extra?: string;
}

const placeholder = /^(?:[-–—.?]{1,3}|n\/?a|#n\/a|null|none|[οό]χι|δεν [εέ]χει|χωρ[ιί][ςσ])$/i;
const languageNames: Record<Language, RegExp> = { el: /^(?:el|gr|ελ)/, en: /^(?:en|αγγλ)/ };

const spreadsheetError =
  /^#(?:N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|ERROR!|SPILL!|Δ\/Υ|ΑΝΑΦ!|ΤΙΜΗ!|ΟΝΟΜΑ[?;]|ΔΙΑΙΡ\.?\/0!|#+)$/i;

export const languageNamed = (text: string): Language | undefined =>
  languages.find((each) => languageNames[each].test(foldText(text)));

export function ageNamed(text: string): 'child' | 'adult' | undefined {
  const word = foldText(text);
  if (/^(?:child|kid|infant|baby|toddler|minor|παιδι|παιδακι|μωρο|βρεφοσ|νηπιο|ανηλικ\p{L}+)$/u.test(word))
    return 'child';
  return /^(?:adult|ενηλικ\p{L}+)$/u.test(word) ? 'adult' : undefined;
}

/** The Greek «Ν» is a yes, and the Latin one a no. */
export const saysChild = (text: string): boolean =>
  ageNamed(text) === 'child' || /^(?:yes|y|true|1|ναι|ν|nai|αληθεσ|[xχ✓✔])$/.test(foldText(text));

function readEmail(cell: string | undefined, report: Report): string | null {
  // An address book joins a contact's addresses in this way, the main one first.
  const text = cell?.split(' ::: ')[0];
  if (!text) return null;
  const { addresses, rejected } = parseRecipients(text);
  if (addresses.length + rejected.length > 1) return report('email_several', text);
  // "maria riga@example.com" is a typo; taking its tail would write to a stranger.
  const hasStrayWords = /\S\s+\S/.test(text) && !/[<(]/.test(text);
  if (addresses[0] && !hasStrayWords) return addresses[0];
  return report(/\p{Script=Greek}/u.test(rejected[0] ?? '') ? 'email_greek_letters' : 'email_invalid', text);
}

function countOf(text: string): number {
  return sum(text.split(/ ?\+ ?/), (part) =>
    Number(/^(\d{1,3})(?:[.,]0{1,2})?(?: ?\p{L}+\.?)?$/u.exec(part)?.[1] ?? NaN),
  );
}

/** A plus-one is given as a number, a yes or a name. */
const plusOnesIn = (text: string): number =>
  /^\+?\d/.test(text) ? countOf(text.replace(/^\+/, '')) : /^(?:no|n|false)$/i.test(text) ? 0 : 1;

type TextsOf = (...columns: GuestColumn[]) => string[];

function readParty(textsOf: TextsOf, named: number, report: Report): { partySize: number; children: number } {
  const [stated] = textsOf('partySize');
  const [adults, among, extra] = [textsOf('adults'), textsOf('children'), textsOf('extraChildren')];
  const grownUps =
    adults.length > 0
      ? sum(adults, countOf)
      : Math.max(1, named) + sum(textsOf('plusOnes'), plusOnesIn) + textsOf('companion').length;
  // Beside a stated party, children that are not a number change nothing.
  const children = stated ? sum(among, countOf) || 0 : sum(among, countOf);
  const partySize = (stated ? countOf(stated) : grownUps + children) + sum(extra, countOf);
  const fewestChildren = textsOf('isChild').some(saysChild) ? 1 : 0;
  if (partySize >= limits.partySize.min && partySize <= limits.partySize.max)
    return {
      partySize,
      children: Math.min(partySize, Math.max(fewestChildren, children + sum(extra, countOf))),
    };
  report(
    'party_size_invalid',
    stated ?? textsOf('adults', 'plusOnes', 'children', 'extraChildren').join(' + '),
  );
  return { partySize: 1, children: 0 };
}

/** The surname is added to a name that does not have it already. */
function readName(textsOf: TextsOf): string {
  const [surname, given] = [textsOf('lastName').join(' '), textsOf('firstName', 'middleName').join(' ')];
  const full = textsOf('name').join(' ');
  const start = surname ? given || full : full || given;
  const words = foldText(start).split(/[ ,]+/);
  const hasSurname =
    words.length > 1 &&
    foldText(surname)
      .split(' ')
      .every((word) => words.includes(word));
  return hasSurname ? start : `${start} ${surname}`;
}

/** Everyone whom the row names. A partner with only a first name shares the surname: «Νίκος & Ελένη Ρήγα». */
function readNames(cells: Cell[], textsOf: TextsOf): string[] {
  const under = (kind: GuestColumn): string[] =>
    cells.filter(({ column }) => column === kind).map(({ text }) => (placeholder.test(text) ? '' : text));
  const surnames = under('partnerLastName');
  const partners = under('partnerName').flatMap((name, index) =>
    name ? `${name} ${surnames[index] ?? ''}`.trim() : [],
  );
  const [first, surname] = [tidyLine(readName(textsOf)), textsOf('lastName').join(' ')];
  const sharesSurname =
    surname !== '' && first.endsWith(surname) && partners.length > 0 && !partners.join('').includes(' ');
  const names = sharesSurname
    ? [first.slice(0, -surname.length).trim(), ...partners.slice(0, -1), `${partners.at(-1)} ${surname}`]
    : [first, ...partners];
  return names.filter(Boolean);
}

function readPhone(
  texts: string[],
  country: string | undefined,
  hasEmail: boolean,
  read: Omit<ReadGuest, 'guest' | 'blank'>,
): string | null {
  const phone = bestPhone(texts.flatMap((text) => readPhoneText(text) ?? []));
  const [text] = texts;
  if (phone || !text) return phone;
  const value = text.slice(0, 200);
  const countries = countriesOf(value);
  if (countries.length > 0) read.foreignPhone = { text: value, countries };
  if (country && countries.includes(country)) return normalisePhone(text, country);
  if (countries.length > 0 && (hasEmail || country)) read.warnings.push({ code: 'phone_foreign', value });
  else
    read.problems.push({
      code: /^\d(?:[.,]\d+)?E\+?\d+$/i.test(text) ? 'phone_scientific' : 'phone_invalid',
      value,
    });
  return null;
}

export function readGuest({ cells, extra }: Entry, defaultLanguage: Language, country?: string): ReadGuest {
  const read: Omit<ReadGuest, 'guest' | 'blank'> = { problems: [], warnings: [] };
  const report: Report = (code, value) => {
    read.problems.push({ code, value: value.slice(0, 200) });
    return null;
  };
  const isCounted = (cell: Cell): boolean => ['partySize', 'adults'].includes(cell.column);
  const filled = cells.filter(
    (cell) =>
      cell.text && (!placeholder.test(cell.text) || (isCounted(cell) && spreadsheetError.test(cell.text))),
  );
  const textsOf: TextsOf = (...columns) =>
    columns.flatMap((column) => filled.filter((cell) => cell.column === column).map(({ text }) => text));
  const freeText = (column: GuestColumn, { max }: Range): string | null => {
    const letters = [
      ...textsOf(column)
        .join(', ')
        .slice(0, 2 * max + 2),
    ];
    if (letters.length > max) read.warnings.push({ code: 'text_cut', value: letters.slice(0, 40).join('') });
    return letters.slice(0, max).join('') || null;
  };

  const [emailText] = textsOf('email');
  const email = readEmail(emailText, report);
  const phone = readPhone(textsOf('mobile', 'phone'), country, email !== null, read);
  const names = readNames(cells, textsOf);
  const party = readParty(textsOf, names.length, report);
  const unknownParty = cells.find((cell) => isCounted(cell) && cell.text.startsWith('?'));
  if (unknownParty && !filled.includes(unknownParty))
    read.warnings.push({ code: 'party_size_unknown', value: unknownParty.text });
  const [languageText] = textsOf('language');
  const statedLanguage = languageText
    ? (languageNamed(languageText) ?? report('language_unknown', languageText))
    : null;

  const nameInAddress = /^"?([^<"@]*)"?\s*</.exec(emailText ?? '')?.[1];
  const statedName = names.join(' & ') || tidyLine(nameInAddress ?? '');
  const name = statedName || (email ?? phone ?? '');
  if (name === '' && read.problems.length === 0) report('name_missing', '');
  if (characterCount(name) > limits.guestName.max) report('name_too_long', name);
  // What is left of Greek that was saved in a code page without it, or read in the wrong one and saved again.
  if (
    /\?\?|\uFFFD|(?:[ÎÏ].){2}|[À-þ]{4}/u.test(name) ||
    textsOf(...nameColumns, 'partnerName', 'partnerLastName').some((text) => spreadsheetError.test(text))
  )
    report('name_garbled', name);
  if (extra) report('extra_cells', extra);

  const isStated = {
    name: statedName,
    partySize: textsOf('partySize', 'adults', 'plusOnes', 'companion', 'partnerName', 'extraChildren').length,
    children:
      textsOf('children', 'extraChildren').length > 0 ||
      cells.some(({ column, text }) => column === 'isChild' && text),
    language: statedLanguage,
  };
  return {
    ...read,
    blank: (['name', 'partySize', 'children', 'language'] as const).filter((field) => !isStated[field]),
    guest: {
      name: name.slice(0, 200),
      email,
      phone,
      ...party,
      // The site opens in English, but a guest listed in Greek letters reads Greek.
      language: statedLanguage ?? languageForName(name, defaultLanguage),
      group: freeText('group', limits.guestGroup),
      table: freeText('table', limits.guestTable),
      notes: freeText('notes', limits.guestNotes),
    },
  };
}
