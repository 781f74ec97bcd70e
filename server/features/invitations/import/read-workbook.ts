import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/node';
import { maxGuests } from '#shared/limits';
import { sum } from '#shared/money';
import { ProblemError } from '#server/platform/problem';
import { type Table, toRow } from './table';
import { columnNumber, tabsOf, withLayout, workbookPart } from './workbook-layout';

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
    columns = Math.max(columns, columnNumber(letters));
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
    // The reader would give an error cell, such as #REF!, as an empty one.
    const parts = new Map(
      unpack(bytes).map(([name, xml]) => [
        name,
        xml.replace(emptyCellOrRow, '').replace(rowWithNoCells, '').replaceAll(' t="e"', ' t="str"'),
      ]),
    );
    const tabs = tabsOf(parts);
    if (tabs.length > maxSheets || sum([...parts.values()], cellsSpanned) > maxCells)
      throw new ProblemError('too_large');
    // It would also fail on a tab that holds only a chart.
    const workbook = tabs
      .filter((tab) => !tab.xml)
      .reduce((xml, { tag }) => xml.replace(tag, ''), parts.get(workbookPart) ?? '');
    parts.set(workbookPart, workbook);

    const checked = zipSync(Object.fromEntries([...parts].map(([name, xml]) => [name, strToU8(xml)])), {
      level: 0,
    });
    const sheets = await readExcelFile(Buffer.from(checked));
    const worksheets = tabs.filter((tab) => tab.xml);
    return sheets.map(({ sheet, data }, index) => {
      const { xml = '', isHidden } = worksheets[index] ?? {};
      return {
        name: sheet,
        isHidden,
        rows: withLayout(
          xml,
          data.flatMap((cells, at) => toRow(at + 1, cells.map(toText))),
        ),
      };
    });
  } catch (error) {
    throw error instanceof ProblemError ? error : new ProblemError('file_unreadable');
  }
}
