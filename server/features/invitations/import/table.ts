import { tidyLine } from '#shared/rules/text';
import { fromCsvField } from '#server/platform/spreadsheets/csv';

export interface TableRow {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
  isHidden?: boolean;
  /** Columns whose cell is merged with one above, and repeats its text. */
  merged?: number[];
}

/** The filled rows of a sheet or a text file. */
export interface Table {
  name: string | null;
  rows: TableRow[];
  isHidden?: boolean;
}

const maxColumns = 100;

/** Nothing for an empty row, or for a line of dashes. */
export function toRow(number: number, cells: string[]): TableRow[] {
  const tidy = cells.slice(0, maxColumns).map((cell) => fromCsvField(tidyLine(cell)));
  return tidy.some((cell) => /[\p{L}\p{N}?]/u.test(cell) && !cell.startsWith('```'))
    ? [{ number, cells: tidy }]
    : [];
}
