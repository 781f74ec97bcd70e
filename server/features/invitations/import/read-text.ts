import { CsvError, type Options, parse } from 'csv-parse/sync';
import { maxGuests } from '#shared/limits';
import { composed } from '#shared/rules/text';
import { ProblemError } from '#server/platform/problem';
import { findHeadings, rowsAboveGuests } from './columns';
import { type Table, type TableRow, toRow } from './table';

const delimiters = ['\t', ';', ',', '|'];
/** Room for gaps and notes; the guests themselves are counted later. */
const maxLines = maxGuests * 3;
const emptyLine = /^[\s;,|"]*$/;

function parseRows(text: string, delimiter: string, options: Options = {}): TableRow[] {
  const records = parse(text, {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    ...options,
  });
  return records.flatMap((cells, index) => toRow(index + 1, cells));
}

/** The one that yields the most known headings; without headings, the one that splits the most rows. */
function delimiterOf(lines: string[]): string {
  const sample = lines
    .filter((line) => !emptyLine.test(line))
    .slice(0, rowsAboveGuests)
    .join('\n');
  const scores = delimiters.map((delimiter) => {
    const rows = parseRows(sample, delimiter, { skip_records_with_error: true });
    const headings = findHeadings(rows);
    // Under one heading alone, a comma is part of "Surname, Name".
    const splitRows =
      headings?.row.cells.length === 1 ? 0 : rows.filter(({ cells }) => cells.length > 1).length;
    return (headings?.known ?? 0) * rowsAboveGuests * 2 + splitRows;
  });
  return delimiters[scores.indexOf(Math.max(...scores))] ?? ',';
}

function isAnotherFormat(text: string): boolean {
  // A picture or a program has NULs; text at most ends in some padding.
  return /\0[^\0]/.test(text) || /^\s*(%PDF|\{\\rtf|<[?!a-z][^@\n]*>)/i.test(text.slice(0, 200));
}

export function readTextTable(decoded: string): Table {
  const text = composed(decoded).replace(/^\uFEFF+/, '');
  if (isAnotherFormat(text)) {
    throw new ProblemError('file_unreadable');
  }
  const lines = text.split(/\r\n|[\r\n]/);
  while (lines.length > 0 && emptyLine.test(lines.at(-1) ?? '')) lines.pop();
  if (lines.length > maxLines) throw new ProblemError('too_many_rows');
  // Excel's own hint, on a line that it does not show.
  const declared = /^"?sep=(.)"?\s*$/i.exec(lines[0] ?? '')?.[1];
  if (declared) lines.shift();

  const delimiter = declared ?? delimiterOf(lines);
  try {
    return { name: null, rows: parseRows(lines.join('\n'), delimiter) };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new ProblemError('file_unclosed_quote', { row: Number(error.records) + 1 });
  }
}
