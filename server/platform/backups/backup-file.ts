import { chmodSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { copyTables } from '../db/copy';
import { damagedPrefix, sqliteDamage } from '../db/damage';
import { migrate, schemaVersionOf } from '../db/migrate';
import { type DatabaseSettings, inSnapshot, openDatabase, sqliteFileIn } from '../db/open';
import type { Db, Tables } from '../db/schema';
import { openSqlite } from '../db/sqlite';
import { createLog } from '../log';
import { OperatorError } from '../problem';

// A backup is a SQLite database with the tables of the database that it came from, whichever engine that had.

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

export interface NewBackup {
  file: string;
  /** Read before the snapshot began, so that all that is older is in it. */
  moment: string;
  demoStoreFile: string | undefined;
}

async function fill(copy: Db, snapshot: Db, { moment, demoStoreFile }: NewBackup): Promise<number> {
  await migrate(copy, { upTo: await schemaVersionOf(snapshot) });
  const names = (await copy.introspection.getTables()).map(({ name }) => name as keyof Tables);
  // An older format's tables come in no known order, so their references are checked afterwards.
  await sql`pragma foreign_keys = off`.execute(copy);
  const rows = await copy.transaction().execute((trx) => copyTables(snapshot, trx, names));
  await sql`create table backup as select ${moment} as moment`.execute(copy);
  if (demoStoreFile && existsSync(demoStoreFile)) {
    const bytes = withSqlite(demoStoreFile, (store) => store.serialize());
    await sql`create table demo_store as select ${bytes} as file`.execute(copy);
  }
  return rows;
}

function requireSound(backup: Sqlite.Database): void {
  if (backup.pragma('integrity_check', { simple: true }) !== 'ok') throw new Error('it is damaged');
  if (backup.prepare('pragma foreign_key_check').get()) throw new Error('some of its rows are missing');
  backup.prepare('select number from migrations').get();
}

/** The file appears only once it is whole, and has passed the checks of a restore. Answers with its rows. */
export function writeBackup(snapshot: Db, backup: NewBackup): Promise<number> {
  const { file } = backup;
  if (existsSync(file)) throw new OperatorError(`${file} exists already; choose another name.`);
  return withScratchFile(dirname(file), async (scratch) => {
    const copy = openSqlite(scratch, 'backup');
    const rows = await fill(copy, snapshot, backup).finally(() => copy.destroy());
    withSqlite(scratch, requireSound);
    chmodSync(scratch, 0o600);
    renameSync(scratch, file);
    return rows;
  });
}

function copyIfSound(file: string, to: string): void {
  try {
    withSqlite(file, (source) => {
      requireSound(source);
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
  beforeMigrating: (copy: Db) => Promise<unknown> = () => Promise.resolve(),
): Promise<T> {
  if (!existsSync(file)) throw new OperatorError(`There is no file ${file}.`);
  return withScratchFile(scratchFolder, async (scratch) => {
    copyIfSound(file, scratch);
    const db = openSqlite(scratch);
    try {
      await beforeMigrating(db);
      await migrate(db);
      await sql`create table if not exists demo_store (file)`.execute(db);
      const { rows } = await sql<{ file: Buffer }>`select file from demo_store`.execute(db);
      return await use({ db, demoStore: rows[0]?.file });
    } finally {
      await db.destroy();
    }
  });
}

export interface BackupTask extends NewBackup {
  source: DatabaseSettings;
}

/** Opens the database by itself, so that it can run in another process than the server's. */
export async function runBackupTask({ source, ...backup }: BackupTask): Promise<void> {
  const damage = source.databaseUrl ? null : sqliteDamage(sqliteFileIn(source.dataDir));
  if (damage) throw new Error(`${damagedPrefix}${damage}`);
  const db = await openDatabase(source, createLog('silent'));
  await inSnapshot(db, (snapshot) => writeBackup(snapshot, backup)).finally(() => db.destroy());
}
