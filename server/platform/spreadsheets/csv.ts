import type { Language } from '#shared/languages';
import { centsToDecimal } from '#shared/money';

export type Cell = string | number | { cents: number } | null;

/** Excel splits a CSV file by its own locale's list separator, and in Greek the comma is the decimal mark. */
const marks: Record<Language, { separator: string; decimal: string }> = {
  en: { separator: ',', decimal: '.' },
  el: { separator: ';', decimal: ',' },
};

// Also after a separator or a line break, since an Excel of the other locale starts a cell there despite the quotes.
const formulaStart = /(^|[,;\t\r\n])([\s"]*[=+\-@＝＋－＠])/g;

function toField(cell: Cell, decimal: string): string {
  if (cell === null || typeof cell === 'number') return String(cell ?? '');
  if (typeof cell === 'object') return centsToDecimal(cell.cents).replace('.', decimal);
  return `"${cell.replace(formulaStart, "$1'$2").replaceAll('"', '""')}"`;
}

export function csvLines(rows: Cell[][], language: Language): string {
  const { separator, decimal } = marks[language];
  return rows.map((row) => `${row.map((cell) => toField(cell, decimal)).join(separator)}\r\n`).join('');
}

/** The byte-order mark is what makes Excel read UTF-8. */
export const toCsv = (rows: Cell[][], language: Language): string => `\uFEFF${csvLines(rows, language)}`;

/** A phone as it is dialled in Greece. With its plus it would get an apostrophe, which other programs keep. */
export const dialled = (phone: string | null): string | null =>
  phone?.replace(/^\+30/, '').replace('+', '00') ?? null;

/** Takes off what keeps a cell from being a formula or a number: our apostrophes, or Excel's `="…"`. */
export function fromCsvField(field: string): string {
  return field.replace(/^="(.*)"$/, '$1').replace(/(^|[,;])'(?= ?[=+\-@]|\d+$)/g, '$1');
}
