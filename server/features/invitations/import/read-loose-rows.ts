import { foldText } from '#shared/rules/text';
import { columnByContent } from './columns';
import type { Cell, Entry } from './read-guest';
import type { TableRow } from './table';

const longestLine = 300;
const bullet = /^(?:\d{1,4}[.)]|[-–•*·]) (?=\p{L})/u;
const nameThenContact = /^([^<>@\d]+?)(?: ?[-–:])? ([^\s<>]+@[^\s<>]+|\+?\d[\d ]{8,20})$/;
const nameThenCount = /^(.+) \((\d{1,2})(?: \p{L}+)?\)$/u;
const title = /^(?:λιστα (?:καλεσμενων|γαμου|προσκεκλημενων)|καλεσμενοι|(?:wedding )?guest list)(?!\p{L})/u;

/** A line typed in a notes app holds several things with only spaces between them. */
function piecesOf(text: string): string[] {
  if (text.length > longestLine) return [text];
  const line = text.replace(bullet, '');
  if (/^(?:\S+@\S+ )+\S+@\S+$/.test(line)) return line.split(' ');
  return (nameThenContact.exec(line) ?? nameThenCount.exec(line))?.slice(1) ?? [line];
}

/** A first column that counts upwards numbers the rows; it is nobody's party size. */
export function isNumbered(rows: TableRow[]): boolean {
  const numbers = rows.map(({ cells: [first = ''] }) => (/^\d{1,4}\.?$/.test(first) ? Number(first) : NaN));
  return rows.length > 1 && numbers.every((number, index) => number > (numbers[index - 1] ?? 0));
}

function entriesOf(number: number, texts: string[]): Entry[] {
  const cells = texts
    .filter(Boolean)
    .flatMap(piecesOf)
    .flatMap((text): Cell[] => {
      const column = columnByContent(text);
      return column ? [{ column, text }] : [];
    });
  const emails = cells.filter(({ column }) => column === 'email');
  const areFullNames =
    cells.length > 2 && cells.every(({ column, text }) => column === 'name' && text.includes(' '));
  if (areFullNames || emails.length === cells.length) return cells.map((cell) => ({ number, cells: [cell] }));

  // Words after the name and its contacts are a town or a note.
  const nameStart = cells.findIndex(({ column }) => column === 'name');
  const nameEnd = cells.findIndex(({ column }, index) => index > nameStart && column !== 'name');
  const rest = cells.filter(
    ({ column }, index) => column !== 'email' && (column !== 'name' || nameEnd < 0 || index < nameEnd),
  );
  return [{ number, cells: [...rest, { column: 'email', text: emails.map(({ text }) => text).join(' ') }] }];
}

/** Without headings each cell speaks for itself, and a line of several addresses or full names is several guests. */
export function readLooseRows(rows: TableRow[]): Entry[] {
  const guests = title.test(foldText(rows[0]?.cells.find(Boolean) ?? '')) ? rows.slice(1) : rows;
  const firstCell = isNumbered(guests) ? 1 : 0;
  return guests.flatMap(({ number, cells }) => entriesOf(number, cells.slice(firstCell)));
}
