import { closeSync, existsSync, openSync, readSync, renameSync, rmSync } from 'node:fs';
import { sql } from 'kysely';
import { deleteValue, readValue, writeValue } from '../db/key-values';
import type { Db } from '../db/schema';
import { openSqlite } from '../db/sqlite';
import { pause } from '../pause';

/** The instant that the data last went back to. */
export const restoredToName = 'restored-to';

/** Stands from a restore until every order since this instant has been read again. */
export const ordersUnreadSinceName = 'orders-unread-since';

/** Stands from a restore until the next list has been given its number. */
export const countersRewoundName = 'counters-rewound';

/** Which file, or which PostgreSQL database, this one is. */
export const homeName = 'home';

/** Only Doro's own backups name their moment. A running server queues a job every minute, and none after the backup. */
async function momentOf(db: Db, namesMoment: boolean): Promise<string> {
  const query = namesMoment ? 'select moment from backup' : 'select max(created_at) as moment from jobs';
  const { rows } = await sql.raw<{ moment: string | null }>(query).execute(db);
  return rows[0]?.moment ?? new Date(0).toISOString();
}

/** Notes in a copy of any format that it is about to become the live data. */
export async function markAsRestored(db: Db): Promise<void> {
  await db.transaction().execute(async (trx) => {
    const tables = await trx.introspection.getTables();
    if (!tables.some(({ name }) => name === 'kept_values')) return;
    const namesMoment = tables.some(
      ({ name, columns }) => name === 'backup' && columns[0]?.name === 'moment',
    );
    const moment = await momentOf(trx, namesMoment);
    const unreadSince = (await readValue(trx, ordersUnreadSinceName)) ?? moment;
    await writeValue(trx, restoredToName, moment);
    await writeValue(trx, ordersUnreadSinceName, unreadSince < moment ? unreadSince : moment);
    await writeValue(trx, countersRewoundName, moment);
    await deleteValue(trx, homeName);
    await pause(trx, `its data comes from a backup or copy of ${moment}`);
    if (namesMoment) await sql`drop table backup`.execute(trx);
  });
}

/** Comes before the file is opened as the live one, which gives it the write-ahead log that a backup lacks. */
export async function adoptIfBackup(file: string): Promise<void> {
  if (!existsSync(file)) return;
  const db = openSqlite(file, 'backup');
  try {
    const { rows } = await sql<{ journal_mode: string }>`pragma journal_mode`.execute(db);
    if (rows[0]?.journal_mode !== 'wal') await markAsRestored(db);
  } finally {
    await db.destroy();
  }
}

/**
 * A killed server leaves a log, which SQLite would write over a backup that was put in its database's place.
 * Closing a file drops the whole process's locks on it, so this comes before the process opens the database.
 */
export function setStaleLogAside(file: string): void {
  if (!existsSync(file) || !existsSync(`${file}-wal`)) return;
  const [handle, header] = [openSync(file, 'r'), Buffer.alloc(19)];
  readSync(handle, header);
  closeSync(handle);
  const hasNoLog = header.toString('latin1', 0, 6) === 'SQLite' && header[18] === 1;
  if (!hasNoLog) return;
  renameSync(`${file}-wal`, `${file}-wal.replaced`);
  rmSync(`${file}-shm`, { force: true });
}
