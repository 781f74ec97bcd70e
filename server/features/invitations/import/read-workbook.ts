import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/node';
import { maxGuests } from '#shared/limits';
import { sum } from '#shared/money';
import { ProblemError } from '#server/platform/problem';
import { type Table, toRow } from './table';

const maxUnpackedBytes = 16 * 1024 * 1024;
const maxCells = 1_000_000;
const maxSheets = 20;

const emptyCellOrRow = /<(?:\w+:)?(?:c|row) [^<>]*\/>/g;
const rowWithNoCells = /<(?:\w+:)?row [^<>]*>\s*<\/(?:\w+:)?row>/g;
const place = /<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r\s*=\s*["']([^"'<>]*)/g;

/** Each part is unpacked into the space that it declares, so a false size cannot fill the memory. */
function unpack(bytes: Buffer): [name: string, xml: string][] {
  let unpackedBytes = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      unpackedBytes += originalSize;
      if (unpackedBytes > maxUnpackedBytes) throw new ProblemError('too_large');
      return true;
    },
  });
  return Object.entries(parts).map(([name, content]) => [name, strFromU8(content)]);
}

/** The reader fills in the whole rectangle up to the farthest cell, which one stray cell can make enormous. */
function cellsSpanned(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, address = ''] of xml.matchAll(place)) {
    const [, letters = '', digits] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
    if (!digits) throw new ProblemError('file_unreadable');
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  if (rows > maxGuests * 3) throw new ProblemError('too_many_rows');
  return rows * columns;
}

function toText(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? '#';
  return typeof cell === 'string' || typeof cell === 'number' || typeof cell === 'boolean'
    ? String(cell)
    : '';
}

export async function readWorkbookTables(bytes: Buffer): Promise<Table[]> {
  try {
    const parts = unpack(bytes).map(
      ([name, xml]) => [name, xml.replace(emptyCellOrRow, '').replace(rowWithNoCells, '')] as const,
    );
    const sheetCount = sum(parts, ([, xml]) => xml.match(/<(?:\w+:)?sheet\s/g)?.length ?? 0);
    if (sheetCount > maxSheets || sum(parts, ([, xml]) => cellsSpanned(xml)) > maxCells)
      throw new ProblemError('too_large');

    const checked = zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(xml)])), {
      level: 0,
    });
    const sheets = await readExcelFile(Buffer.from(checked));
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.flatMap((cells, index) => toRow(index + 1, cells.map(toText))),
    }));
  } catch (error) {
    throw error instanceof ProblemError ? error : new ProblemError('file_unreadable');
  }
}
