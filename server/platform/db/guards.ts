import { existsSync } from 'node:fs';
import { sql } from 'kysely';
import type { Config } from '../config/config';
import type { Log } from '../log';
import { OperatorError } from '../problem';
import { Heartbeat } from './heartbeat';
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

export const inUseError = (engine: string): OperatorError =>
  new OperatorError(
    `Another Doro process has the ${engine} database open. Stop it first; nothing was changed.`,
  );

/** A running server keeps the replaced data's secrets, and would give a second code for money already paid out. */
export async function requireSoleUse(db: Db, heartbeat = new Heartbeat(db)): Promise<void> {
  if (await (isPostgres(db) ? heartbeat.isAlone() : takeSqliteFile(db))) return;
  throw inUseError(isPostgres(db) ? 'PostgreSQL' : 'SQLite');
}
