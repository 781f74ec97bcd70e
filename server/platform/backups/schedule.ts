import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { raiseFlag, resolveFlag } from '../alerts/flags';
import { fileStamp, hour, timestamp } from '../clock';
import { hasAccounts } from '../db/copy';
import { damagedPrefix } from '../db/damage';
import { readValue, writeValue } from '../db/key-values';
import { sqliteFileIn } from '../db/open';
import { lastBackupName } from '../metrics';
import type { Platform } from '../platform';

export interface BackupTask {
  source: string;
  demoStoreFile: string | undefined;
  file: string;
  moment: string;
}

function prune(folder: string, keep: number, newest: string): void {
  const names = readdirSync(folder);
  const older = names
    .filter((name) => /^doro-\d+\.sqlite$/.test(name) && name !== newest)
    .sort()
    .reverse();
  const leftByCrashes = names.filter((name) => name.startsWith('.doro-'));
  for (const name of [...older.slice(keep - 1), ...leftByCrashes])
    rmSync(join(folder, name), { recursive: true, force: true });
}

/** Old backups go only after a new one has been verified. A failure is a flag, and is tried again. */
export async function backUpIfDue(platform: Platform, demoStoreFile: string | undefined): Promise<void> {
  const { config, db, clock, workers, health } = platform;
  const { everyHours, keep } = config.backups;
  if (config.databaseUrl || everyHours === 0 || !(await hasAccounts(db))) return;
  const sinceLastMs = Math.abs(
    clock.now().getTime() - Date.parse((await readValue(db, lastBackupName)) ?? ''),
  );
  if (sinceLastMs < everyHours * hour) return;

  const [folder, name] = [
    resolve(config.backups.folder ?? join(config.dataDir, 'backups')),
    `doro-${fileStamp(clock)}.sqlite`,
  ];
  const flag = { kind: 'backup-failed', subject: 'scheduled' } as const;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    await workers.backups.run('backUp', {
      source: sqliteFileIn(config.dataDir),
      demoStoreFile,
      file: join(folder, name),
      moment: timestamp(clock),
    } satisfies BackupTask);
    prune(folder, keep, name);
  } catch (error) {
    const { message } = error as Error;
    if (message.startsWith(damagedPrefix)) health.damage = message;
    await raiseFlag(platform, flag, `The scheduled backup failed. ${message}`);
    throw error;
  }
  await writeValue(db, lastBackupName, timestamp(clock));
  await resolveFlag(platform, flag);
}
