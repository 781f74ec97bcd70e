import type { TableRow } from './table';

// What the workbook reader leaves out: which tabs and rows are hidden, and which cells are merged.

export const workbookPart = 'xl/workbook.xml';

const tagsOf = (xml: string, name: string): string[] =>
  xml.match(new RegExp(`<(?:\\w+:)?${name}\\s[^<>]*>`, 'g')) ?? [];
const attribute = (tag: string, name: string): string =>
  new RegExp(`\\s(?:\\w+:)?${name}=["']([^"']*)`).exec(tag)?.[1] ?? '';

export const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** A tab that is no worksheet has no `xml`. */
export function tabsOf(parts: Map<string, string>): { tag: string; isHidden: boolean; xml?: string }[] {
  const links = tagsOf(parts.get('xl/_rels/workbook.xml.rels') ?? '', 'Relationship').filter((link) =>
    attribute(link, 'Type').endsWith('/worksheet'),
  );
  const targets = new Map(
    links.map((link) => [attribute(link, 'Id'), attribute(link, 'Target').replace(/^(?:\/xl\/)?/, 'xl/')]),
  );
  return tagsOf(parts.get(workbookPart) ?? '', 'sheet').map((tag) => ({
    tag,
    isHidden: /hidden/i.test(attribute(tag, 'state')),
    xml: parts.get(targets.get(attribute(tag, 'id')) ?? ''),
  }));
}

const longestMerge = 100;

/** Marks hidden rows, and repeats a cell that is merged downward in each row that it spans. */
export function withLayout(xml: string, rows: TableRow[]): TableRow[] {
  const byNumber = new Map(rows.map((row) => [row.number, row]));
  for (const tag of tagsOf(xml, 'row')) {
    const row = /\shidden=["'](?:1|true)/.test(tag) && byNumber.get(Number(attribute(tag, 'r')));
    if (row) row.isHidden = true;
  }
  for (const tag of tagsOf(xml, 'mergeCell').slice(0, rows.length * 5)) {
    const [, letters = '', top, bottom] = /^([A-Z]{1,2})(\d+):\1(\d+)$/.exec(attribute(tag, 'ref')) ?? [];
    const column = columnNumber(letters) - 1;
    const text = byNumber.get(Number(top))?.cells[column];
    for (
      let number = Number(top) + 1;
      text && number <= Math.min(Number(bottom), Number(top) + longestMerge);
      number++
    ) {
      const row = byNumber.get(number);
      if (!row) continue;
      row.cells[column] = text;
      row.merged = [...(row.merged ?? []), column];
    }
  }
  return rows;
}
