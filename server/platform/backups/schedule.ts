import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { raiseFlag, resolveFlag } from '../alerts/flags';
import { fileStamp, hour, later, timestamp } from '../clock';
import { hasAccounts } from '../db/copy';
import { damagedPrefix } from '../db/damage';
import { readValue, writeValue } from '../db/key-values';
import { builtInStoreFile } from '../demo-store-file';
import { JobPostponed } from '../jobs/errors';
import { lastBackupName } from '../metrics';
import { isPaused } from '../pause';
import type { Platform } from '../platform';
import type { BackupTask } from './backup-file';
import { missingRoom, requireRoom } from './room';
import { surplusOf } from './thinning';

/** A paused server may be a copy with the live one's settings, so it keeps to a series of its own. */
type Series = 'doro' | 'paused';

const namesIn = (folder: string, series: Series): string[] =>
  readdirSync(folder)
    .filter((name) => new RegExp(`^${series}-\\d+\\.sqlite$`).test(name))
    .sort();

function remove(folder: string, names: string[]): void {
  for (const name of names) rmSync(join(folder, name), { recursive: true, force: true });
}

/** Gives up the oldest backups for a new one, but never the newest, and none unless that makes enough room. */
async function makeRoom(platform: Platform, folder: string, series: Series): Promise<number> {
  let missing = await missingRoom(platform, folder);
  const givenUp: string[] = [];
  for (const name of namesIn(folder, series).slice(0, -1)) {
    if (missing <= 0) break;
    missing -= statSync(join(folder, name)).size;
    givenUp.push(name);
  }
  if (missing > 0) await requireRoom(platform, folder);
  else remove(folder, givenUp);
  return missing > 0 ? 0 : givenUp.length;
}

/** Answers whether older backups had to make room. */
async function backUp(platform: Platform, moment: string): Promise<boolean> {
  const { config, db, clock, workers } = platform;
  const { folder } = config.backups;
  const series = (await isPaused(db)) ? 'paused' : 'doro';
  const name = `${series}-${fileStamp(clock)}.sqlite`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const leftByCrashes = readdirSync(folder).filter((each) => each.startsWith('.doro-'));
  if (series === 'doro') remove(folder, leftByCrashes);
  const givenUp = await makeRoom(platform, folder, series);
  await workers.backups.run('backUp', {
    source: { databaseUrl: config.databaseUrl, dataDir: config.dataDir },
    demoStoreFile: builtInStoreFile(config),
    file: join(folder, name),
    moment,
  } satisfies BackupTask);
  const names = namesIn(folder, series);
  const outlived = series === 'doro' ? namesIn(folder, 'paused').filter((each) => isOlder(each, names)) : [];
  remove(
    folder,
    [...surplusOf(names), ...outlived].filter((each) => each !== name),
  );
  return givenUp > 0;
}

const stampOf = (name: string): string => name.replace(/\D/g, '');
const isOlder = (name: string, others: string[]): boolean =>
  others.every((other) => stampOf(name) < stampOf(other));

/** As a job, it runs on one replica at a time. A failure is a flag, and is tried again. */
export async function backUpIfDue(platform: Platform): Promise<void> {
  const { config, db, clock, health } = platform;
  if (!config.backups.areScheduled || !(await hasAccounts(db))) return;
  const [last, now] = [await readValue(db, lastBackupName), timestamp(clock)];
  if (last && last <= now && now < later(last, hour)) throw new JobPostponed(later(last, hour));

  const failed = { kind: 'backup-failed', subject: 'scheduled' } as const;
  const wasShortOfRoom = await backUp(platform, now).catch(async (error: unknown) => {
    const { message } = error as Error;
    if (message.startsWith(damagedPrefix)) health.damage = message;
    await raiseFlag(platform, failed, `The scheduled backup failed. ${message}`);
    throw error;
  });
  await writeValue(db, lastBackupName, now);
  await resolveFlag(platform, failed);
  if (!wasShortOfRoom) return;
  const message = `The disk of ${config.backups.folder} cannot hold a month of backups, so the oldest were deleted to make room. Give BACKUP_DIR more space.`;
  await raiseFlag(platform, { kind: 'backup-failed', subject: 'room' }, message);
}
