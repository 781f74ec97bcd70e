import {
  closeSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmSync,
  statfsSync,
  statSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import supertest from 'supertest';
import { expect, onTestFinished, test } from 'vitest';
import { sum } from '#shared/money';
import { sqliteFileIn } from '#server/platform/db/open';
import { freePort, launch } from '../../scripts/doro-process';
import { postgresUrl } from '../support/database';
import { days, hours, minutes, startSite } from '../support/site';
import { bodyOf, openList, pay } from '../support/steps';

const operator = 'operator@example.com';
const backedUp = { BACKUPS: '', OPERATOR_EMAIL: operator };
const onSqlite = test.skipIf(postgresUrl);

async function metrics(site) {
  const token = await site.command('metrics-token');
  return (await supertest(site.url).get('/metrics').auth(token, { type: 'bearer' })).text;
}

test('a stalled poll reaches the operator once, shows in the metrics, and clears itself', async () => {
  const site = await startSite({ OPERATOR_EMAIL: operator });
  await site.advance(days);
  expect(await site.mailTo(operator)).toEqual([]);

  await site.faults({ down: true });
  for (let count = 0; count < 4; count++) await site.advance(10 * minutes);
  expect(await metrics(site)).toContain('doro_open_alerts{kind="poll-stalled"} 1');

  // A restart mends nothing, so it neither clears the alert nor repeats it.
  await site.stop();
  await site.start({ settled: false });
  await site.faults({ down: true });
  await site.advance(minutes);
  expect(await metrics(site)).toContain('doro_open_alerts{kind="poll-stalled"} 1');
  for (let count = 0; count < 2; count++) await site.advance(10 * minutes);

  await site.faults({ down: false });
  for (let count = 0; count < 2; count++) await site.advance(minutes);
  expect(await site.flags()).toEqual([]);
  expect(await site.mailTo(operator)).toMatchObject([{ text: expect.stringContaining('not been read') }]);
});

test("a backup is made every hour, and restoring one ends with books equal to the store's", async () => {
  const site = await startSite(backedUp);
  const list = await openList(site);
  const card = await list.add({ kind: 'giftCard' });
  const folder = join(site.dataDir, 'backups');
  for (const cents of [1000, 2000, 3000]) {
    await list.give(card, cents);
    await site.advance(hours);
  }
  await site.advance(55 * minutes);
  const checkout = bodyOf(await list.checkout([{ itemId: card.id, amountCents: 4000 }]));
  await site.advance(5 * minutes);
  expect(readdirSync(folder)).toHaveLength(4);
  await pay(site, checkout);
  bodyOf(await list.collect(card));
  await site.settle();

  await site.stop();
  if (!postgresUrl) truncateSync(sqliteFileIn(site.dataDir));
  await site.command('restore', join(folder, readdirSync(folder).sort().at(-1)));
  await site.start();
  await site.advance(2 * minutes);
  expect((await list.collect(card)).body.code).toBe('nothing_to_collect');
  await site.settle();
  expect(await site.certificates()).toHaveLength(1);
  const { statement } = await list.money();
  expect(statement).toMatchObject({
    paidCents: 10_000,
    collectedCents: sum(await site.certificates(), (each) => each.amountCents),
    balanceCents: 0,
  });
});

test('a restart neither adds a backup nor puts the next one off', async () => {
  const site = await startSite(backedUp);
  await openList(site);
  await site.advance(hours);
  await site.advance(50 * minutes);
  await site.restart();
  expect(readdirSync(join(site.dataDir, 'backups'))).toHaveLength(1);
  await site.advance(10 * minutes);
  expect(readdirSync(join(site.dataDir, 'backups'))).toHaveLength(2);
});

const backupName = (ms) => `doro-${new Date(ms).toISOString().replace(/\D/g, '')}.sqlite`;

test('backups are thinned to a day of hours and a month of days, and other files stay', async () => {
  const site = await startSite(backedUp);
  await openList(site);
  const folder = join(site.dataDir, 'backups');
  mkdirSync(folder);
  const others = ['before-upgrade-from-8-20200101000000000.sqlite', 'notes.txt'];
  const hourly = Array.from({ length: 40 * 24 }, (_, n) => backupName(site.now - n * hours));
  for (const name of [...others, ...hourly]) writeFileSync(join(folder, name), '');
  await site.advance(hours);

  const lastMidnight = site.now - (site.now % days);
  const kept = new Set([
    ...Array.from({ length: 24 }, (_, n) => backupName(site.now - n * hours)),
    ...Array.from({ length: 30 }, (_, n) => backupName(lastMidnight - n * days - hours)),
  ]);
  expect(readdirSync(folder).sort()).toEqual([...others, ...kept].sort());
});

test('a backup that would fill the disk is not made, unless giving up the oldest makes room', async () => {
  const site = await startSite(backedUp);
  await openList(site);
  await site.stop();
  const folder = join(site.dataDir, 'backups');
  mkdirSync(folder);
  // These files take no room. By their sizes, two of them must go before the reserve is kept.
  const { bavail, bsize } = statfsSync(folder);
  const size = 100e9;
  site.env = { ...backedUp, DISK_RESERVE_MB: String(Math.round((bavail * bsize + 1.5 * size) / 2e6)) };
  const addOld = (daysAgo) => {
    const name = backupName(site.now - daysAgo * days);
    writeFileSync(join(folder, name), '');
    truncateSync(join(folder, name), size);
    return name;
  };
  const old = [addOld(2), addOld(1)];
  await site.start();
  await site.advance(hours);
  expect(readdirSync(folder).sort()).toEqual(old);
  expect(await site.command('flags')).toContain('would leave its disk less than');
  await expect(site.command('backup', join(folder, 'by-hand'))).rejects.toThrow('would leave its disk');

  for (const daysAgo of [4, 3]) addOld(daysAgo);
  await site.advance(hours);
  expect(readdirSync(folder).sort()).toEqual([...old, backupName(site.now)]);
  expect(await site.command('flags')).toMatch(/^\S+ +backup-failed:room\n.*oldest were deleted.*$/);
});

test('a failed backup reaches the operator once, and the next good one clears it', async () => {
  const site = await startSite(backedUp);
  await openList(site);
  const folder = join(site.dataDir, 'backups');
  writeFileSync(folder, 'in the way');
  for (const ms of [hours, minutes, hours, minutes]) await site.advance(ms);
  expect(await site.mailTo(operator)).toMatchObject([{ text: expect.stringContaining('backup failed') }]);
  expect(await metrics(site)).toContain('doro_open_alerts{kind="backup-failed"} 1');

  rmSync(folder);
  await site.advance(hours);
  expect([await site.flags(), readdirSync(folder).length]).toEqual([[], 1]);
  expect(await metrics(site)).toContain(`doro_last_backup_timestamp_seconds ${site.now / 1000}`);
});

function overwriteMiddle(file) {
  const handle = openSync(file, 'r+');
  writeSync(handle, Buffer.alloc(8192, 0xff), 0, 8192, 40 * 4096);
  closeSync(handle);
}

onSqlite('a damaged database is set aside only for a sound backup, once its server has stopped', async () => {
  const site = await startSite();
  const list = await openList(site);
  const [backup, junk] = [join(site.dataDir, 'backup'), join(site.dataDir, 'junk')];
  writeFileSync(junk, 'This is no backup.');
  await site.command('backup', backup);
  await site.stop();
  const file = sqliteFileIn(site.dataDir);
  overwriteMiddle(file);
  const setAside = () => readdirSync(site.dataDir).filter((name) => /^damaged-\d+\.sqlite$/.test(name));

  const running = new Sqlite(file);
  running.pragma('user_version');
  await expect(site.command('restore', backup)).rejects.toThrow('Stop it first');
  running.close();
  await expect(site.command('restore', junk)).rejects.toThrow('cannot be read as a backup');
  expect(setAside()).toEqual([]);

  await site.command('restore', backup);
  expect(setAside()).toHaveLength(1);
  await site.start();
  expect(bodyOf(await list.owner.get(list.path))).toMatchObject({ id: list.id });
});

onSqlite.each([
  ['emptied', (file) => truncateSync(file)],
  ['deleted', (file) => rmSync(file)],
  ['overwritten in the middle', overwriteMiddle],
])('a database that was %s is said at start and in /readyz, and left as it is', async (_how, spoil) => {
  const site = await startSite();
  await site.stop();
  const file = sqliteFileIn(site.dataDir);
  spoil(file);
  const sizeOf = () => statSync(file, { throwIfNoEntry: false })?.size;
  const [size, port] = [sizeOf(), String(await freePort())];

  const server = await launch(
    { DATA_DIR: site.dataDir, PORT: port },
    { readyText: 'The database is damaged' },
  );
  onTestFinished(() => server.stop());
  await expect
    .poll(async () => (await fetch(`http://127.0.0.1:${port}/readyz`)).status, { timeout: 9000 })
    .toBe(503);
  expect(await server.stop()).toBe(1);
  expect(sizeOf()).toBe(size);
});

test('restarts during an outage leave one job of each recurring kind', async () => {
  const site = await startSite();
  for (let restarts = 0; restarts < 2; restarts++) {
    await site.faults({ down: true });
    await site.advance(minutes);
    await site.stop();
    await site.start({ settled: false });
  }
  expect(
    await site.db.selectFrom('jobs').select('id').where('kind', '=', 'poll-orders').execute(),
  ).toHaveLength(1);
});
