import type { ImportedSheet } from '#shared/contracts/guest-import';
import { maxGuests } from '#shared/limits';
import { foldText } from '#shared/rules/text';
import type { GuestColumn } from '#shared/vocabulary';
import { ProblemError } from '#server/platform/problem';
import type { Choices } from './choices';
import { columnOf, findHeadings, type Headings, nameColumns } from './columns';
import { type ColumnMap, mapColumns } from './map-columns';
import type { Entry } from './read-guest';
import { readLooseRows } from './read-loose-rows';
import type { Table, TableRow } from './table';

export interface Sheet extends Omit<ImportedSheet, 'isUsed'> {
  entries: Entry[];
  /** How sure it is that the sheet lists guests. */
  holdsGuests: 'yes' | 'likely' | 'unlikely' | 'no';
  hiddenRowCount: number;
  askAboutColumns(): void;
}

const otherBusiness =
  /vendor|supplier|budget|expense|to.?do|checklist|gifts|προμηθευτ|συνεργατ|προυπολογισμ|εξοδα|δωρα|^(?:cost|price|deposit|κοστοσ|τιμη|προκαταβολη|ποσο)$/;

function isTotal({ cells }: TableRow): boolean {
  return /^(?:grand |γενικο )?(?:totals?|συνολο|συνολα|αθροισμα)(?![\p{L}])/u.test(
    foldText(cells.find(Boolean) ?? ''),
  );
}

/** The bride's and the groom's lists may stand side by side, each under the same headings. */
function listStarts(titles: string[], map: ColumnMap): number[] {
  const first = map.findIndex(Boolean);
  const repeats = titles.flatMap((title, index) =>
    title && index > first && title === titles[first] ? [index] : [],
  );
  const names = map.filter((column) => column === 'name' || column === 'firstName');
  return names.length > repeats.length ? [0, ...repeats] : [0];
}

/** A party size that is merged over a family's rows counts them together: each row is one, and the first has the rest. */
function shareMergedParties(rows: TableRow[], column: number): TableRow[] {
  const shared = rows.map((row) => ({ ...row, cells: [...row.cells] }));
  let first: TableRow | undefined;
  for (const row of shared) {
    if (!first || !row.merged?.includes(column)) first = row;
    else if (Number(first.cells[column]) > 0)
      [first.cells[column], row.cells[column]] = [String(Math.max(1, Number(first.cells[column]) - 1)), '1'];
  }
  return shared;
}

function entriesUnder(titles: string[], map: ColumnMap, body: TableRow[]): Entry[] {
  const starts = listStarts(titles, map);
  return shareMergedParties(body, map.indexOf('partySize')).flatMap(({ number, cells }) =>
    starts.flatMap((start, list): Entry[] => {
      const end = starts[list + 1];
      // Rows are often numbered, or given a table, before they are filled in.
      const isBlank = cells
        .slice(start, end)
        .every(
          (text, at) =>
            !text || map[start + at] === 'table' || (!map[start + at] && /^\d{1,4}\.?$/.test(text)),
        );
      const own = map
        .slice(start, end)
        .flatMap((column, at) => (column ? [{ column, text: cells[start + at] ?? '' }] : []));
      const extra = end ? '' : cells.slice(map.length).filter(Boolean).join(' ');
      return isBlank ? [] : [{ number, cells: own, extra }];
    }),
  );
}

function likelihoodOf(
  { name, isHidden }: Table,
  headings: Headings | undefined,
  entries: Entry[],
): Sheet['holdsGuests'] {
  if (isHidden || entries.length === 0) return 'no';
  if ([name ?? '', ...(headings?.row.cells ?? [])].some((text) => otherBusiness.test(foldText(text)))) {
    const countsPeople = headings?.columns.some((column) => column === 'partySize' || column === 'adults');
    return countsPeople && !otherBusiness.test(foldText(name ?? '')) ? 'yes' : 'unlikely';
  }
  if (headings)
    return headings.columns.some((column) => column && nameColumns.includes(column)) ? 'yes' : 'likely';
  const shareWith = (...kinds: GuestColumn[]): number =>
    entries.filter(({ cells }) => cells.some(({ column, text }) => text && kinds.includes(column))).length /
    entries.length;
  if (shareWith('email') > 0.5) return 'yes';
  if (shareWith('email', 'phone', 'partySize') > 0.5) return 'likely';
  return entries.length > 1 ? 'unlikely' : 'no';
}

export function readSheet(table: Table, index: number, choices: Choices): Sheet {
  const id = `s${index}`;
  const headings = findHeadings(table.rows);
  const isHeadingAgain = ({ cells }: TableRow): boolean =>
    headings !== undefined &&
    headings.columns.every((column, at) => !column || columnOf(cells[at] ?? '') === column);
  const below = table.rows.filter(
    (row) => row.number > (headings?.row.number ?? -1) && !isHeadingAgain(row) && !isTotal(row),
  );
  const body = choices.isYes(`${id}h`) ? below : below.filter((row) => !row.isHidden);
  if (body.length > maxGuests) throw new ProblemError('too_many_rows');

  const { map, columns, isChosenByOwner, ask } = mapColumns(
    { id, name: table.name },
    headings,
    body,
    choices,
  );
  const titles = headings?.row.cells ?? [];
  const entries = headings || isChosenByOwner ? entriesUnder(titles, map, body) : readLooseRows(body);
  return {
    id,
    name: table.name,
    isHidden: table.isHidden ?? false,
    rowCount: entries.length,
    columns,
    entries,
    holdsGuests: likelihoodOf(table, headings, entries),
    hiddenRowCount: below.filter((row) => row.isHidden).length,
    askAboutColumns: ask,
  };
}
