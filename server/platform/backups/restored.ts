import { closeSync, existsSync, openSync, readSync, renameSync, rmSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { isBuiltInDemo } from '../../store/adapter';
import { pausedName } from '../pause';

/** The instant that the data last went back to. */
export const restoredToName = 'restored-to';

/** Stands from a restore until every order since this instant has been read again. */
export const ordersUnreadSinceName = 'orders-unread-since';

/** Backups of earlier releases name no moment. A running server queues a job every minute, and none after the backup. */
function momentOf(backup: Sqlite.Database, hasTable: (name: string) => boolean): string {
  const query = hasTable('backup') ? 'select moment from backup' : 'select max(created_at) from jobs';
  return (backup.prepare(query).pluck().get() as string | null) ?? new Date(0).toISOString();
}

/** Notes in a backup of any format that it is about to become the live data. It is safe to repeat. */
export function markAsRestored(file: string): void {
  const backup = new Sqlite(file);
  const hasTable = (name: string): boolean =>
    backup.prepare('select 1 from sqlite_master where name = ?').get(name) !== undefined;
  const read = (name: string): string | undefined =>
    backup.prepare('select value from kept_values where name = ?').pluck().get(name) as string | undefined;
  const write = (name: string, value: string): void =>
    void backup.prepare('replace into kept_values (name, value) values (?, ?)').run(name, value);
  const mark = backup.transaction(() => {
    if (!hasTable('kept_values')) return;
    const moment = momentOf(backup, hasTable);
    const unreadSince = read(ordersUnreadSinceName) ?? moment;
    write(restoredToName, moment);
    write(ordersUnreadSinceName, unreadSince < moment ? unreadSince : moment);
    if (!isBuiltInDemo(read('store') ?? '')) write(pausedName, `its data comes from a backup of ${moment}`);
    backup.exec('drop table if exists backup');
  });
  try {
    mark.immediate();
  } finally {
    backup.close();
  }
}

/** Doro's live database always has a write-ahead log, and a backup has none until it is opened as the live one. */
export function adoptIfBackup(file: string): void {
  if (!existsSync(file)) return;
  const database = new Sqlite(file);
  try {
    if (database.pragma('journal_mode', { simple: true }) === 'wal') return;
  } finally {
    database.close();
  }
  markAsRestored(file);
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
