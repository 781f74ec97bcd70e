// These run in a worker process, which opens the database by itself and reads one moment of it.
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Language } from '#shared/languages';
import { type DatabaseSettings, inSnapshot, openDatabase } from '#server/platform/db/open';
import type { Db } from '#server/platform/db/schema';
import { createLog } from '#server/platform/log';
import { writeWorkbook } from '#server/platform/spreadsheets/workbook';
import { type Books, readBooks } from './books';
import { addMonths, monthAt } from './months';
import { closedBooksOf, closuresOf, firstInstantOf, lastIdsOf } from './queries';
import type { Ranked, Rankings } from './rankings';
import { sheetsOf } from './sheets';
import type { Summary } from './summary';

export interface MonthTask {
  source: DatabaseSettings;
  month: string;
  today: string;
}

async function withSnapshot<T>(source: DatabaseSettings, read: (db: Db) => Promise<T>): Promise<T> {
  const db = await openDatabase(source, createLog('silent'));
  return inSnapshot(db, read).finally(() => db.destroy());
}

export type WorkbookTask = MonthTask & { language: Language };

export async function makeWorkbook({ source, month, today, language }: WorkbookTask): Promise<Buffer> {
  const sheets = await withSnapshot(source, async (db) => {
    const closures = await closuresOf(db);
    const stored = await closedBooksOf(db, month);
    const books = stored
      ? (JSON.parse(gunzipSync(stored).toString()) as Books)
      : (await readBooks(db, { month, today, closures })).books;
    return sheetsOf(books, closures.find((closure) => closure.month >= month)?.closed_at, language);
  });
  return writeWorkbook(sheets);
}

export interface Closing {
  /** The month that was the last closed one when these were read. */
  after: string | undefined;
  lastIds: { last_entry_id: number; last_spend_id: number };
  months: { summary: Summary; rankings: Rankings<Ranked>; card_parts: string; books: Uint8Array }[];
}

/** Reads a month and every open one before it, since each one's opening balances rest on the last. */
export function readClosing({ source, month: last, today }: MonthTask): Promise<Closing> {
  return withSnapshot(source, async (db) => {
    const closures = await closuresOf(db);
    const after = closures.at(-1)?.month;
    const began = await firstInstantOf(db);
    const first = after
      ? addMonths(after, 1)
      : ([last, began ? monthAt(new Date(began)) : last].sort()[0] ?? last);
    const months: Closing['months'] = [];
    for (let month = first; month <= last; month = addMonths(month, 1)) {
      const { books, rankings, cardParts } = await readBooks(db, { month, today, closures });
      const stored = { card_parts: JSON.stringify(cardParts), books: gzipSync(JSON.stringify(books)) };
      months.push({ summary: books.summary, rankings, ...stored });
    }
    return { after, lastIds: await lastIdsOf(db), months };
  });
}
