import type { ImportedRow, ImportQuery, ImportReport } from '#shared/contracts/guest-import';
import type { Language } from '#shared/languages';
import { maxGuests } from '#shared/limits';
import { sum } from '#shared/money';
import type { TextEncoding } from '#shared/vocabulary';
import { ProblemError } from '#server/platform/problem';
import { Choices } from './choices';
import { detectEncoding } from './detect-encoding';
import { type ReadGuest, readGuest } from './read-guest';
import { likelyCountries } from './read-phone';
import { readSheet, type Sheet } from './read-sheet';
import { readTextTable } from './read-text';
import type { Table } from './table';

export type FileRow = Pick<ImportedRow, 'row' | 'sheet'> & ReadGuest;

export interface GuestFile extends Pick<ImportReport, 'encoding' | 'sheets'> {
  rows: FileRow[];
  asked: Choices['asked'];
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
  const text = new TextDecoder(encoding).decode(bytes);
  if (!/^\s*BEGIN:VCARD/i.test(text.slice(0, 200))) return { tables: [readTextTable(text)], encoding };
  const { readVcardTable } = await import('./read-vcards');
  return { tables: [readVcardTable(text)], encoding };
}

/** The sheets that most plainly list guests are taken. Any other that might is asked about. */
function chooseSheets(sheets: Sheet[], choices: Choices): Sheet[] {
  const filled = sheets.filter(({ entries }) => entries.length > 0);
  const best = (['yes', 'likely', 'unlikely', 'no'] as const).flatMap((rank) =>
    filled.filter(({ holdsGuests, isHidden }) => holdsGuests === rank && !isHidden),
  )[0];
  return filled.filter((sheet) => {
    const { id, name, holdsGuests } = sheet;
    if (sheet === best || holdsGuests === 'yes' || holdsGuests === 'no')
      return choices.isYes(id) ?? (sheet === best || holdsGuests === 'yes');
    const assumed = holdsGuests === 'likely' && sheet.columns.every(({ heading }) => !heading);
    return choices.askWhether(
      { id, kind: 'sheet', sheet: name, subject: name ?? '', other: sheet.columns[0]?.sample },
      assumed,
    );
  });
}

/** One question for all numbers that lack their country's code, and are not Greek. */
function askForCountry(rows: FileRow[], country: string | undefined, choices: Choices): void {
  const foreign = rows.flatMap(({ foreignPhone }) => foreignPhone ?? []);
  if (!foreign[0]) return;
  const options = [...new Set(foreign.flatMap(({ countries }) => countries)), 'none'];
  choices.note({ id: 'country', kind: 'phoneCountry', subject: foreign[0].text, options }, country ?? 'none');
}

export async function readGuestFile(
  bytes: Buffer,
  language: Language,
  query: Pick<ImportQuery, 'encoding' | 'choices'> = {},
): Promise<GuestFile> {
  const choices = new Choices(query.choices);
  const { tables, encoding } = await readTables(bytes, query.encoding);
  const sheets = tables.map((table, index) => readSheet(table, index, choices));
  if (
    !query.choices?.includes('unused') &&
    sheets.every(({ entries, hiddenRowCount }) => entries.length + hiddenRowCount === 0)
  )
    throw new ProblemError('file_empty');
  const used = chooseSheets(sheets, choices);
  if (sum(used, ({ entries }) => entries.length) > maxGuests) throw new ProblemError('too_many_rows');
  for (const sheet of sheets) {
    const { id, name, hiddenRowCount, entries } = sheet;
    if (used.includes(sheet)) sheet.askAboutColumns();
    if (hiddenRowCount > 0 && (used.includes(sheet) || entries.length === 0))
      choices.askWhether(
        { id: `${id}h`, kind: 'hiddenRows', sheet: name, subject: String(hiddenRowCount) },
        false,
      );
  }

  const country = choices.answerTo('country', [...likelyCountries, 'none']);
  const rows = used.flatMap(({ name, entries }) =>
    entries.map((entry): FileRow => ({
      ...readGuest(entry, language, country),
      row: entry.number,
      sheet: used.length > 1 ? name : null,
    })),
  );
  askForCountry(rows, country, choices);
  return {
    encoding,
    rows,
    asked: choices.asked,
    sheets: sheets
      .filter((sheet) => sheet.columns.length > 0)
      .map((sheet) => ({
        id: sheet.id,
        name: sheet.name,
        isHidden: sheet.isHidden,
        rowCount: sheet.rowCount,
        columns: sheet.columns,
        isUsed: used.includes(sheet),
      })),
  };
}
