import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { loadConfig } from '#server/platform/config/config';
import { writeValue } from '#server/platform/db/key-values';
import { openDatabase } from '#server/platform/db/open';
import { createLog } from '#server/platform/log';
import { answersTo, callersOf, losses } from '../support/answers';
import { contentsOf } from '../support/migrations';
import { shopAddress, startRealStore } from '../support/real-store';
import { manifest, recordedAnswers, unpackReleased } from '../support/released';

function countsIn(file, tables) {
  const backup = new Sqlite(file, { readonly: true });
  const counts = tables.map((table) => backup.prepare(`select count(*) from ${table}`).pluck().get());
  backup.close();
  return counts;
}

function expectBackupOf({ rows }, file) {
  expect(countsIn(file, Object.keys(rows))).toEqual(Object.values(rows).map(({ length }) => length));
}

test('`backup` leaves an old database as it is, and writes its format', async () => {
  const site = await unpackReleased();
  const before = await contentsOf(site);
  const file = join(site.dataDir, 'backup');
  await site.command('backup', file);
  expect(await contentsOf(site)).toEqual(before);
  expectBackupOf(before, file);
});

test('an upgrade, even by a command, is preceded by one backup in the old format, which restores whole', async () => {
  const site = await unpackReleased();
  const before = await contentsOf(site);
  for (let runs = 0; runs < 2; runs++) await site.command('flags');
  const folder = join(site.dataDir, 'backups');
  const [name, ...others] = readdirSync(folder);
  expect([name, others]).toEqual([expect.stringMatching(/^before-upgrade-from-1-/), []]);
  expectBackupOf(before, join(folder, name));

  await site.command('restore', join(folder, name));
  await site.start({ settled: false });
  const answers = await answersTo(Object.keys(recordedAnswers), callersOf(site, manifest.credentials));
  expect(losses(recordedAnswers, answers)).toEqual([]);
});

test('without that backup there is no upgrade', async () => {
  const site = await unpackReleased();
  const before = await contentsOf(site);
  writeFileSync(join(site.dataDir, 'backups'), 'in the way');
  await expect(site.start()).rejects.toThrow(/not upgraded.*BACKUP_DIR/);
  rmSync(join(site.dataDir, 'backups'));
  site.env.DISK_RESERVE_MB = '1000000000';
  await expect(site.command('flags')).rejects.toThrow(/not upgraded.*would leave its disk/);
  expect(await contentsOf(site)).toEqual(before);
});

test("a live site with open lists is not upgraded without the shop's address, and then starts unpaused", async () => {
  const { env } = await (await startRealStore()).newSite();
  const unset = Object.fromEntries(Object.keys(shopAddress).map((name) => [name, '']));
  const site = await unpackReleased({ ...env, ...unset });
  const db = await openDatabase(loadConfig(site.settings), createLog('silent'));
  await writeValue(db, 'store', `BigCommerce store ${env.BIGCOMMERCE_STORE_HASH}`).finally(() =>
    db.destroy(),
  );
  const before = await contentsOf(site);
  await expect(site.start()).rejects.toThrow('HOLDING_ADDRESS, HOLDING_CITY, HOLDING_ZIP and HOLDING_PHONE');
  expect(await contentsOf(site)).toEqual(before);

  site.env = env;
  await site.start({ settled: false });
  expect(await site.command('resume')).toBe('Doro is not paused.');
});
