import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Backup, readBackup, writeBackup } from '../platform/backups/backup-file';
import { adoptIfBackup, homeName, markAsRestored } from '../platform/backups/restored';
import { requireRoom } from '../platform/backups/room';
import { fileStamp, systemClock, timestamp } from '../platform/clock';
import type { Config } from '../platform/config/config';
import { copyDatabase, hasAccounts } from '../platform/db/copy';
import { setDamagedFileAside, sqliteDamage } from '../platform/db/damage';
import { requireSoleUse } from '../platform/db/guards';
import { deleteValue, readValue } from '../platform/db/key-values';
import { inSnapshot, sqliteFileIn } from '../platform/db/open';
import { openSqlite } from '../platform/db/sqlite';
import { builtInStoreFile, demoStoreFile } from '../platform/demo-store-file';
import { forgetPause, pause, pauseNotice } from '../platform/pause';
import type { Platform } from '../platform/platform';
import { OperatorError } from '../platform/problem';
import type { Command, Data } from './command';

async function backUp({ config, db, clock }: Data, file: string): Promise<number> {
  if (!existsSync(dirname(file))) throw new OperatorError(`There is no folder ${dirname(file)}.`);
  await requireRoom({ config, db }, dirname(file));
  const backup = { file, moment: timestamp(clock), demoStoreFile: builtInStoreFile(config) };
  return inSnapshot(db, (snapshot) => writeBackup(snapshot, backup));
}

/** A real store does not go back in time, so a demo store that is already the backup's stays as it is. */
async function bringDemoStore({ config, db }: Platform, backup: Backup): Promise<void> {
  const file = demoStoreFile(config);
  const known = await readValue(db, 'store');
  // A database that was lost names no store, although its store is still there.
  const isSameStore = known === undefined || known === (await readValue(backup.db, 'store'));
  if (!backup.demoStore || (isSameStore && existsSync(file))) return;
  for (const leftOver of [`${file}-wal`, `${file}-shm`]) rmSync(leftOver, { force: true });
  writeFileSync(file, backup.demoStore);
}

/** A damaged database cannot be opened to be replaced, so it moves away, once the backup has proved sound. */
async function clearDamage({ databaseUrl, dataDir }: Config, file: string): Promise<void> {
  if (databaseUrl || !sqliteDamage(sqliteFileIn(dataDir))) return;
  await readBackup(file, dataDir, () => Promise.resolve());
  setDamagedFileAside(dataDir, fileStamp(systemClock));
}

async function restore(platform: Platform, file: string): Promise<string> {
  const { config, db, clock, heartbeat } = platform;
  await requireSoleUse(db, heartbeat);
  mkdirSync(config.dataDir, { recursive: true, mode: 0o700 });
  return readBackup(
    file,
    config.dataDir,
    async (backup) => {
      const kept = join(config.dataDir, `before-restore-${fileStamp(clock)}.sqlite`);
      const hasData = await hasAccounts(db);
      // Getting the site back comes before the disk's reserve.
      if (hasData) await backUp({ ...platform, config: { ...config, diskReserveBytes: 0 } }, kept);
      await bringDemoStore(platform, backup);
      const rows = await copyDatabase(backup.db, db);
      const notice = await pauseNotice(db);
      const outcome = `Restored ${rows} rows.${hasData ? ` What they replaced is in ${kept}.` : ''}`;
      return notice ? `${outcome}\n${notice}` : outcome;
    },
    markAsRestored,
  );
}

const movedReason = 'its data has been copied to PostgreSQL';

async function copyToPostgres({
  config: { databaseUrl, dataDir },
  db,
  heartbeat,
}: Platform): Promise<string> {
  if (!databaseUrl) throw new OperatorError('Set DATABASE_URL to the PostgreSQL database to copy into.');
  if (await hasAccounts(db))
    throw new OperatorError('The PostgreSQL database has accounts already, so nothing was copied.');
  await requireSoleUse(db, heartbeat);
  const file = sqliteFileIn(dataDir);
  if (existsSync(file)) {
    await adoptIfBackup(file);
    const source = openSqlite(file);
    await requireSoleUse(source).finally(() => source.destroy());
  }
  const rows = await readBackup(
    file,
    dataDir,
    (source) => copyDatabase(source.db, db),
    async (source) => {
      await deleteValue(source, homeName);
      await forgetPause(source, movedReason);
    },
  );
  const leftBehind = openSqlite(file);
  await pause(leftBehind, movedReason).finally(() => leftBehind.destroy());
  return `Copied ${rows} rows.`;
}

export const dataCommands: Command[] = [
  {
    usage: 'backup <file>',
    about: 'Write all data, as of one moment, to a new file; the server may be running',
    runUnmigrated: async (data, [file = '']) =>
      `Wrote ${await backUp(data, resolve(file))} rows to ${resolve(file)}.`,
  },
  {
    usage: 'restore <file>',
    about: "Replace all data with a backup's; stop the server first",
    needsNoData: true,
    prepare: (config, [file = '']) => clearDamage(config, resolve(file)),
    run: (platform, [file = '']) => restore(platform, resolve(file)),
  },
  {
    usage: 'copy-to-postgres',
    about: "Copy DATA_DIR's SQLite database into an empty DATABASE_URL; stop the server first",
    needsNoData: true,
    run: copyToPostgres,
  },
];
