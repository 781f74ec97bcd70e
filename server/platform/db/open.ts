import { join } from 'node:path';
import { PostgresAdapter } from 'kysely';
import { adoptIfBackup } from '../backups/restored';
import type { Config } from '../config/config';
import type { Log } from '../log';
import type { Db } from './schema';
import { openSqlite } from './sqlite';

export const sqliteFileIn = (dataDir: string): string => join(dataDir, 'doro.sqlite');

export type DatabaseSettings = Pick<Config, 'databaseUrl' | 'dataDir'>;

export async function openDatabase({ databaseUrl, dataDir }: DatabaseSettings, log: Log): Promise<Db> {
  if (databaseUrl) return (await import('./postgres')).openPostgres(databaseUrl, log);
  await adoptIfBackup(sqliteFileIn(dataDir));
  return openSqlite(sqliteFileIn(dataDir));
}

export function isPostgres(db: Db): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

/** Runs several reads against one consistent snapshot, without making writers wait. */
export function inSnapshot<T>(db: Db, read: (snapshot: Db) => Promise<T>): Promise<T> {
  return db.transaction().setAccessMode('read only').setIsolationLevel('repeatable read').execute(read);
}
