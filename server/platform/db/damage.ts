import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Config } from '../config/config';
import { digest } from '../ids';
import type { Log } from '../log';
import { hasBeenServed, inUseError } from './guards';
import { sqliteFileIn } from './open';

export const damagedPrefix = 'The database is damaged: ';

/** Reads every page, which takes about a second for each 100 MB. */
export function sqliteDamage(file: string): string | null {
  if (!existsSync(file)) return null;
  if (statSync(file).size === 0) return 'its file is empty';
  const database = new Sqlite(file);
  try {
    const verdict = String(database.pragma('quick_check(1)', { simple: true }));
    return verdict === 'ok' ? null : verdict.replaceAll('\n', ' ');
  } catch (error) {
    if (!isCorruption(error)) throw error;
    return (error as Error).message;
  } finally {
    database.close();
  }
}

export const isCorruption = (error: unknown): boolean =>
  /^(?:SQLITE_(?:CORRUPT|NOTADB)|XX00[12])/.test(String((error as { code?: unknown } | null)?.code));

// A file in the data folder says which database has held data, so that an empty one is not taken for a first start.
const markerOf = ({ dataDir }: Config): string => join(dataDir, 'has-data');
const nameOf = ({ databaseUrl }: Config): string => (databaseUrl ? digest(databaseUrl) : 'sqlite');

export function markAsUsed(config: Config, log: Log): void {
  try {
    mkdirSync(config.dataDir, { recursive: true, mode: 0o700 });
    writeFileSync(markerOf(config), nameOf(config));
  } catch (error) {
    // With PostgreSQL the folder need not be writable.
    log.warn({ err: error }, 'DATA_DIR cannot be written, so an emptied database would not be noticed');
  }
}

/** What is wrong with the database and what to do, or null. It changes nothing. */
export async function findDamage(config: Config, log: Log): Promise<string | null> {
  const wasUsed = existsSync(markerOf(config)) && readFileSync(markerOf(config), 'utf8') === nameOf(config);
  const damage =
    (config.databaseUrl ? null : sqliteDamage(sqliteFileIn(config.dataDir))) ??
    (wasUsed && !(await hasBeenServed(config, log)) ? 'it held data before, and is now empty or gone' : null);
  return (
    damage &&
    `${damagedPrefix}${damage}. Stop the server and run \`restore\` with a backup. To start anew instead, move ${config.dataDir} away.`
  );
}

/** A damaged file may not open as a database, but another process's lock on it shows first. */
function isInUse(file: string): boolean {
  if (statSync(file).size === 0) return false;
  const database = new Sqlite(file, { timeout: 1000 });
  try {
    database.exec('pragma locking_mode = exclusive; begin immediate; rollback');
    return false;
  } catch (error) {
    if ((error as { code?: string }).code === 'SQLITE_BUSY') return true;
    if (isCorruption(error)) return false;
    throw error;
  } finally {
    database.close();
  }
}

/** Makes room for a restore, and keeps what is left. A server would go on writing to the moved file. */
export function setDamagedFileAside(dataDir: string, stamp: string): void {
  const file = sqliteFileIn(dataDir);
  if (isInUse(file)) throw inUseError('SQLite');
  for (const ending of ['', '-wal'].filter((each) => existsSync(file + each)))
    renameSync(file + ending, join(dataDir, `damaged-${stamp}.sqlite${ending}`));
  rmSync(`${file}-shm`, { force: true });
}
