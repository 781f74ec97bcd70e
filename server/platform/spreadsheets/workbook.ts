import { escapeHtml } from '../escape-html';
import type { Cell } from './csv';

export type SheetCell = Cell | { date: string } | { percent: number } | { heading: string };

export interface Sheet {
  name: string;
  /** In characters, for each column. */
  widths: number[];
  /** They stay in view while the rows scroll. */
  headings: string[];
  rows: Iterable<SheetCell[]>;
}

const schemas = 'http://schemas.openxmlformats.org';
const relations = `${schemas}/officeDocument/2006/relationships`;
const main = `xmlns="${schemas}/spreadsheetml/2006/main"`;
const prologue = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

/** Built-in number formats, which Excel shows in its reader's own locale. A cell names one by its position. */
const styles = {
  plain: 'numFmtId="0" fontId="0"',
  heading: 'numFmtId="0" fontId="1" applyFont="1"',
  cents: 'numFmtId="4" fontId="0" applyNumberFormat="1"',
  date: 'numFmtId="14" fontId="0" applyNumberFormat="1"',
  percent: 'numFmtId="10" fontId="0" applyNumberFormat="1"',
};
const styleNames = Object.keys(styles);

const font = '<sz val="11"/><name val="Calibri"/>';
const styleSheet = `<styleSheet ${main}><fonts count="2"><font>${font}</font><font><b/>${font}</font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf ${styles.plain}/></cellStyleXfs>
<cellXfs count="${styleNames.length}">${each(Object.values(styles), (style) => `<xf ${style} fillId="0" borderId="0" xfId="0"/>`)}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

function each<T>(things: T[], xmlOf: (thing: T, number: number) => string): string {
  return things.map((thing, index) => xmlOf(thing, index + 1)).join('');
}

const columnName = (number: number): string =>
  number === 0
    ? ''
    : columnName(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26));

const excelDayOf = (date: string): number => Date.parse(date) / 86_400_000 + 25_569;

/** XML has no place for most control characters, and Excel reads `_x0041_` as an escape. */
const xmlText = (text: string): string =>
  escapeHtml(text.replace(/[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '')).replace(
    /_(?=x[\da-f]{4}_)/gi,
    '_x005F_',
  );

function cellXml(cell: SheetCell, address: string): string {
  const start = (style: keyof typeof styles): string => `<c r="${address}" s="${styleNames.indexOf(style)}"`;
  const number = (value: number, style: keyof typeof styles): string => `${start(style)}><v>${value}</v></c>`;
  const text = (value: string, style: keyof typeof styles): string =>
    `${start(style)} t="inlineStr"><is><t xml:space="preserve">${xmlText(value)}</t></is></c>`;
  if (cell === null || cell === '') return '';
  if (typeof cell === 'string') return text(cell, 'plain');
  if (typeof cell === 'number') return number(cell, 'plain');
  if ('heading' in cell) return text(cell.heading, 'heading');
  if ('date' in cell) return number(excelDayOf(cell.date), 'date');
  if ('cents' in cell) return number(cell.cents / 100, 'cents');
  return number(Math.round(cell.percent * 100) / 10_000, 'percent');
}

function* sheetXml({ widths, headings, rows }: Sheet): Generator<string> {
  const rowXml = (cells: SheetCell[], row: number): string =>
    `<row r="${row}">${each(cells, (cell, column) => cellXml(cell, `${columnName(column)}${row}`))}</row>`;
  yield `<worksheet ${main}><sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<cols>${each(widths, (width, column) => `<col min="${column}" max="${column}" width="${width}" customWidth="1"/>`)}</cols><sheetData>`;
  yield rowXml(
    headings.map((heading) => ({ heading })),
    1,
  );
  let row = 1;
  for (const cells of rows) yield rowXml(cells, ++row);
  yield '</sheetData></worksheet>';
}

function partsOf(sheets: Sheet[]): [path: string, xml: Iterable<string>][] {
  const related = (xml: string): string[] => [
    `<Relationships xmlns="${schemas}/package/2006/relationships">${xml}</Relationships>`,
  ];
  const relation = (id: number, type: string, target: string): string =>
    `<Relationship Id="rId${id}" Type="${relations}/${type}" Target="${target}"/>`;
  const typed = (path: string, type: string): string =>
    `<Override PartName="/xl/${path}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
  const types = `<Types xmlns="${schemas}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>${typed('workbook', 'sheet.main')}${typed('styles', 'styles')}
${each(sheets, (_, number) => typed(`worksheets/sheet${number}`, 'worksheet'))}</Types>`;
  const names = each(
    sheets,
    ({ name }, id) => `<sheet name="${xmlText(name)}" sheetId="${id}" r:id="rId${id}"/>`,
  );
  const targets = each(sheets, (_, id) => relation(id, 'worksheet', `worksheets/sheet${id}.xml`));
  return [
    ['[Content_Types].xml', [types]],
    ['_rels/.rels', related(relation(1, 'officeDocument', 'xl/workbook.xml'))],
    ['xl/workbook.xml', [`<workbook ${main} xmlns:r="${relations}"><sheets>${names}</sheets></workbook>`]],
    ['xl/_rels/workbook.xml.rels', related(targets + relation(sheets.length + 1, 'styles', 'styles.xml'))],
    ['xl/styles.xml', [styleSheet]],
    ...sheets.map((sheet, index): [string, Iterable<string>] => [
      `xl/worksheets/sheet${index + 1}.xml`,
      sheetXml(sheet),
    ]),
  ];
}

const charactersAtOnce = 100_000;

/**
 * An .xlsx file, compressed row by row so that a long sheet is never whole in memory. Text cells are typed as text, so
 * none can be a formula. The same sheets always give the same bytes.
 */
export async function writeWorkbook(sheets: Sheet[]): Promise<Buffer> {
  const { Zip, ZipDeflate } = await import('fflate');
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [path, xml] of partsOf(sheets)) {
    const file = Object.assign(new ZipDeflate(path, { level: 3 }), { mtime: '2000-01-01T00:00:00' });
    zip.add(file);
    let waiting = prologue;
    for (const piece of xml) {
      waiting += piece;
      if (waiting.length < charactersAtOnce) continue;
      file.push(Buffer.from(waiting));
      waiting = '';
    }
    file.push(Buffer.from(waiting), true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

type PlainRow = (string | number | null)[];

/** With columns as wide as their texts. */
export function fittedSheet(name: string, headings: string[], rows: PlainRow[]): Sheet {
  const widths = headings.map((heading, column) => {
    const longest = rows.reduce(
      (most, row) => Math.max(most, String(row[column] ?? '').length),
      heading.length,
    );
    return Math.min(50, longest + 2);
  });
  return { name, widths, headings, rows };
}

export function toWorkbook(headings: string[], rows: PlainRow[]): Promise<Buffer> {
  return writeWorkbook([fittedSheet('Sheet1', headings, rows)]);
}
