import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Config } from '../config/config';
import type { Log } from '../log';
import { OperatorError } from '../problem';
import { readValue } from './key-values';
import { isPostgres, openDatabase, sqliteFileIn } from './open';
import type { Db } from './schema';

export async function hasBeenServed(config: Config, log: Log): Promise<boolean> {
  if (!config.databaseUrl && !existsSync(sqliteFileIn(config.dataDir))) return false;
  const db = await openDatabase(config, log);
  try {
    const hasTables = (await db.introspection.getTables()).some(({ name }) => name === 'kept_values');
    return hasTables && (await readValue(db, 'store')) !== undefined;
  } finally {
    await db.destroy();
  }
}

/** Opening a database creates it, so a mistyped setting would otherwise give an empty backup and no flags. */
export async function requireInstallation(config: Config, log: Log): Promise<void> {
  if (await hasBeenServed(config, log)) return;
  const place = config.databaseUrl ? 'the database that DATABASE_URL names' : config.dataDir;
  throw new OperatorError(
    `Doro has no data in ${place}. Give the server's DATA_DIR or DATABASE_URL, or start the server once.`,
  );
}

/** Every open connection shares a lock on the file. This one keeps others out until it is closed. */
async function takeSqliteFile(db: Db): Promise<boolean> {
  await sql`pragma busy_timeout = 1000`.execute(db);
  await sql`pragma locking_mode = exclusive`.execute(db);
  try {
    return await db.transaction().execute(() => Promise.resolve(true));
  } catch (error) {
    if ((error as { code?: string }).code === 'SQLITE_BUSY') return false;
    throw error;
  }
}

/** A server looks for jobs twice a second, so it always has a connection. A closed one takes a moment to go. */
async function isAloneInPostgres(db: Db): Promise<boolean> {
  const others = sql`select 1 from pg_stat_activity where datname = current_database()
    and application_name like 'doro %' and application_name <> current_setting('application_name')`;
  for (let looks = 0; looks < 10; looks++) {
    if ((await others.execute(db)).rows.length === 0) return true;
    await sleep(100);
  }
  return false;
}

export const inUseError = (engine: string): OperatorError =>
  new OperatorError(
    `Another Doro process has the ${engine} database open. Stop it first; nothing was changed.`,
  );

/** A running server keeps the replaced data's secrets, and would give a second code for money already paid out. */
export async function requireSoleUse(db: Db): Promise<void> {
  if (await (isPostgres(db) ? isAloneInPostgres : takeSqliteFile)(db)) return;
  throw inUseError(isPostgres(db) ? 'PostgreSQL' : 'SQLite');
}
