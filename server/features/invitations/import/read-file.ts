import type { ImportedRow } from '#shared/contracts/guests';
import type { Language } from '#shared/languages';
import { maxGuests } from '#shared/limits';
import { sum } from '#shared/money';
import { foldText } from '#shared/rules/text';
import type { TextEncoding } from '#shared/vocabulary';
import { ProblemError } from '#server/platform/problem';
import { type Column, columnByContent, columnOf, findHeadings } from './columns';
import { detectEncoding } from './detect-encoding';
import { type Entry, readGuest } from './read-guest';
import { readLooseRows } from './read-loose-rows';
import { readTextTable } from './read-text';
import type { Table, TableRow } from './table';

export type FileRow = Pick<ImportedRow, 'row' | 'sheet' | 'guest' | 'problems'>;

interface Sheet {
  name: string | null;
  hasHeadings: boolean;
  entries: Entry[];
  ignoredColumns: string[];
}

async function readTables(
  bytes: Buffer,
  chosen: TextEncoding | undefined,
): Promise<{ tables: Table[]; encoding: TextEncoding | null }> {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === 'd0cf11e0') throw new ProblemError('file_old_excel');
  if (signature === '504b0304') {
    const { readWorkbookTables } = await import('./read-workbook');
    return { tables: await readWorkbookTables(bytes), encoding: null };
  }
  const encoding = chosen ?? (await detectEncoding(bytes));
  if (!encoding) throw new ProblemError('file_unreadable');
  return { tables: [readTextTable(new TextDecoder(encoding).decode(bytes))], encoding };
}

function isTotal({ cells }: TableRow): boolean {
  return /^(?:grand |γενικο )?(?:totals?|συνολο|συνολα|αθροισμα)(?![\p{L}])/u.test(
    foldText(cells.find(Boolean) ?? ''),
  );
}

/** A column whose heading is unknown is still taken when it plainly holds what no other column does. */
function guessColumns(
  known: (Column | undefined)[],
  rows: TableRow[],
  width: number,
): (Column | undefined)[] {
  const columns = Array.from({ length: width }, (_, index) => known[index]);
  const kinds: [Column, Column[]][] = [
    ['email', ['email']],
    ['phone', ['phone', 'mobile']],
    ['name', ['name', 'firstName', 'lastName']],
  ];
  for (const [kind, alike] of kinds) {
    if (columns.some((column) => column && alike.includes(column))) continue;
    const index = columns.findIndex((column, at) => {
      const texts = rows.map(({ cells }) => cells[at] ?? '').filter(Boolean);
      const fits = (text: string): boolean =>
        columnByContent(text) === kind && (kind !== 'phone' || text.replace(/\D/g, '').length >= 10);
      return !column && texts.filter(fits).length > texts.length / 2;
    });
    if (index >= 0) columns[index] = kind;
  }
  return columns;
}

/** The bride's and the groom's lists may stand side by side, each under the same headings. */
function listStarts(titles: string[], columns: (Column | undefined)[]): number[] {
  const first = columns.findIndex(Boolean);
  const repeats = titles.flatMap((title, index) => (index > first && title === titles[first] ? [index] : []));
  const names = columns.filter((column) => column === 'name' || column === 'firstName');
  return names.length > repeats.length ? [0, ...repeats] : [0];
}

function readSheet({ name, rows }: Table): Sheet {
  const headings = findHeadings(rows);
  const isHeadingAgain = ({ cells }: TableRow): boolean =>
    headings !== undefined &&
    headings.columns.every((column, index) => !column || columnOf(cells[index] ?? '') === column);
  const body = rows.filter(
    (row) => row.number > (headings?.row.number ?? 0) && !isHeadingAgain(row) && !isTotal(row),
  );
  if (body.length > maxGuests) throw new ProblemError('too_many_rows');
  if (!headings) return { name, hasHeadings: false, entries: readLooseRows(body), ignoredColumns: [] };

  const titles = headings.row.cells;
  // "Guests" heads a column of names in one list and of numbers in another.
  const isCount = (index: number): boolean => body.every(({ cells }) => /^\d{0,3}$/.test(cells[index] ?? ''));
  // Beside "Given name", an address book's "Name" is the full one.
  const hasGivenName = headings.columns.filter((column) => column === 'firstName').length > 1;
  const named = headings.columns.map((column, index) => {
    if (hasGivenName && /^name$/i.test(titles[index] ?? '')) return 'name';
    return column === 'name' && isCount(index) ? 'partySize' : column;
  });
  const columns = guessColumns(named, body, titles.length);
  const starts = listStarts(titles, columns);
  const entries = body.flatMap(({ number, cells }) =>
    starts.flatMap((start, list): Entry[] => {
      const end = starts[list + 1];
      // Rows are often numbered before they are filled in.
      const isBlank = cells
        .slice(start, end)
        .every((text, at) => !text || (!columns[start + at] && /^\d{1,4}\.?$/.test(text)));
      const own = columns
        .slice(start, end)
        .flatMap((column, at) => (column ? [{ column, text: cells[start + at] ?? '' }] : []));
      const extra = end ? '' : cells.slice(titles.length).filter(Boolean).join(' ');
      return isBlank ? [] : [{ number, cells: own, extra }];
    }),
  );
  return {
    name,
    hasHeadings: true,
    entries,
    ignoredColumns: titles.filter((title, index) => title && !columns[index]),
  };
}

export async function readGuestFile(
  bytes: Buffer,
  language: Language,
  chosenEncoding?: TextEncoding,
): Promise<{ rows: FileRow[]; ignoredColumns: string[]; encoding: TextEncoding | null }> {
  const { tables, encoding } = await readTables(bytes, chosenEncoding);
  const filled = tables.map(readSheet).filter(({ entries }) => entries.length > 0);
  const withHeadings = filled.filter(({ hasHeadings }) => hasHeadings);
  const sheets = withHeadings.length > 0 ? withHeadings : filled.slice(0, 1);
  if (sheets.length === 0) throw new ProblemError('file_empty');
  if (sum(sheets, ({ entries }) => entries.length) > maxGuests) throw new ProblemError('too_many_rows');

  const rows = sheets.flatMap(({ name, entries }) =>
    entries.map(({ number, cells, extra }): FileRow => {
      const { guest, problems } = readGuest(cells, language);
      if (extra) problems.push({ code: 'extra_cells', value: extra.slice(0, 200) });
      return { row: number, sheet: sheets.length > 1 ? name : null, guest, problems };
    }),
  );
  return { rows, ignoredColumns: [...new Set(sheets.flatMap((sheet) => sheet.ignoredColumns))], encoding };
}
