import { chmodSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { copyDatabase } from '../db/copy';
import { damagedPrefix, sqliteDamage } from '../db/damage';
import { migrate } from '../db/migrate';
import type { Db } from '../db/schema';
import { openSqlite } from '../db/sqlite';
import { OperatorError } from '../problem';

// A backup is a SQLite database with today's tables, whichever engine it came from.

export interface Backup {
  db: Db;
  /** The demo store's own file, if the installation had one. */
  demoStore: Buffer | undefined;
}

async function withScratchFile<T>(folder: string, work: (file: string) => Promise<T>): Promise<T> {
  const scratch = mkdtempSync(join(folder, '.doro-'));
  try {
    return await work(join(scratch, 'doro.sqlite'));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function withSqlite<T>(file: string, read: (database: Sqlite.Database) => T): T {
  const database = new Sqlite(file, { readonly: true });
  try {
    return read(database);
  } finally {
    database.close();
  }
}

/** The file appears only once it is whole. */
export function writeBackup(
  db: Db,
  demoStoreFile: string | undefined,
  file: string,
  moment: string,
): Promise<number> {
  if (existsSync(file)) throw new OperatorError(`${file} exists already; choose another name.`);
  if (!existsSync(dirname(file))) throw new OperatorError(`There is no folder ${dirname(file)}.`);
  return withScratchFile(dirname(file), async (scratch) => {
    const copy = openSqlite(scratch);
    let rows: number;
    try {
      await migrate(copy);
      rows = await copyDatabase(db, copy);
      await sql`create table backup as select ${moment} as moment`.execute(copy);
      if (demoStoreFile && existsSync(demoStoreFile)) {
        const bytes = withSqlite(demoStoreFile, (store) => store.serialize());
        await sql`create table demo_store as select ${bytes} as file`.execute(copy);
      }
      await sql`pragma journal_mode = delete`.execute(copy);
    } finally {
      await copy.destroy();
    }
    chmodSync(scratch, 0o600);
    renameSync(scratch, file);
    return rows;
  });
}

function copyIfSound(file: string, to: string): void {
  try {
    withSqlite(file, (source) => {
      const verdict = source.pragma('integrity_check', { simple: true });
      if (verdict !== 'ok') throw new Error('it is damaged');
      source.prepare('select number from migrations').get();
      source.prepare('vacuum into ?').run(to);
    });
  } catch (error) {
    throw new OperatorError(`${file} cannot be read as a backup of Doro: ${(error as Error).message}.`);
  }
}

/** Works on a migrated copy, so that the file itself is never changed. */
export function readBackup<T>(
  file: string,
  scratchFolder: string,
  use: (backup: Backup) => Promise<T>,
  prepare?: (copy: string) => void,
): Promise<T> {
  if (!existsSync(file)) throw new OperatorError(`There is no file ${file}.`);
  return withScratchFile(scratchFolder, async (scratch) => {
    copyIfSound(file, scratch);
    prepare?.(scratch);
    const db = openSqlite(scratch);
    try {
      await migrate(db);
      await sql`create table if not exists demo_store (file)`.execute(db);
      const { rows } = await sql<{ file: Buffer }>`select file from demo_store`.execute(db);
      return await use({ db, demoStore: rows[0]?.file });
    } finally {
      await db.destroy();
    }
  });
}

/** Backs a SQLite file up, and proves the copy by opening it as a restore would. */
export async function writeVerifiedBackup(
  source: string,
  demoStoreFile: string | undefined,
  file: string,
  moment: string,
): Promise<void> {
  const damage = sqliteDamage(source);
  if (damage) throw new Error(`${damagedPrefix}${damage}`);
  const db = openSqlite(source);
  await writeBackup(db, demoStoreFile, file, moment).finally(() => db.destroy());
  await readBackup(file, dirname(file), () => Promise.resolve()).catch((error: unknown) => {
    rmSync(file);
    throw error;
  });
}
