import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { tables } from '#server/platform/db/copy';
import { readValue } from '#server/platform/db/key-values';
import { sqliteFileIn } from '#server/platform/db/open';
import { builtDoro, launch } from '../../scripts/doro-process';
import { createDatabase, postgresUrl } from '../support/database';
import { days, Site, startSite } from '../support/site';
import { bodyOf, goods, openList } from '../support/steps';

async function contents({ db }) {
  const lasting = tables.filter((table) => !['jobs', 'kept_values'].includes(table));
  const rowsOf = async (table) =>
    (await db.selectFrom(table).selectAll().execute()).map((row) => JSON.stringify(row)).sort();
  return Object.fromEntries(await Promise.all(lasting.map(async (table) => [table, await rowsOf(table)])));
}

async function busyList(site) {
  const list = await openList(site);
  const card = await list.add({ kind: 'giftCard' });
  await list.give(card, 1250);
  await list.buy([{ itemId: (await list.add({ productId: goods.pan50 })).id }]);
  const photo = await sharp({ create: { width: 400, height: 300, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  bodyOf(await list.owner.put(`${list.path}/photo`, photo, { 'content-type': 'image/png' }));
  const guests = Array.from({ length: 250 }, (_, n) => `Guest,guest${n}@example.com`).join('\n');
  bodyOf(
    await list.owner.post(`${list.path}/guests/import`, `Name,Email\n${guests}`, {
      'content-type': 'text/csv',
    }),
  );
  await site.settle();
  return { list, card };
}

test('a backup restores every row into another installation, and keeps what it replaces', async () => {
  const [site, other] = [await startSite(), await startSite()];
  const { list } = await busyList(site);
  const replaced = await openList(other);
  const file = join(site.dataDir, 'backup');
  await site.command('backup', file);
  await expect(site.command('backup', file)).rejects.toThrow('exists already');

  await other.stop();
  const [, kept] = /replaced is in (.*)\.$/.exec(await other.command('restore', file));
  await other.start();
  expect(await contents(other)).toEqual(await contents(site));
  expect(bodyOf(await other.anonymous.get(`${list.path}/statistics`)).fundedCents).toBe(1250);

  await other.stop();
  await other.command('restore', kept);
  await other.start();
  bodyOf(await other.anonymous.get(replaced.path));
});

test('a backup taken under writes is of one moment, and the poll brings it up to date', async () => {
  const site = await startSite();
  const { list, card } = await busyList(site);
  const checkouts = [];
  for (let n = 0; n < 12; n++)
    checkouts.push(bodyOf(await list.checkout([{ itemId: card.id, amountCents: 500 }])));
  site.doro.ctx.jobs.start();
  const file = join(site.dataDir, 'backup');
  await Promise.all(
    checkouts.map(async ({ checkoutUrl }, index) => {
      await site.control('post', '/pay', { checkoutUrl });
      if (index === 5) await site.command('backup', file);
    }),
  );

  await site.stop();
  await site.command('restore', file);
  await site.start();
  await site.advance(120_000);
  expect((await list.money()).statement).toMatchObject({ paidCents: 7250, balanceCents: 7250 });
});

test('a restore notes the moment of the backup, and keeps an earlier start of the unread orders', async () => {
  const site = await startSite();
  const [first, second] = [join(site.dataDir, 'first'), join(site.dataDir, 'second')];
  await site.stop();
  const before = new Date().toISOString();
  await site.command('backup', first);
  const between = new Date().toISOString();
  await site.command('restore', first);
  await site.command('backup', second);
  await site.command('restore', second);
  await site.start({ settled: false });
  const unreadSince = await readValue(site.db, 'orders-unread-since');
  const inOrder = [before, unreadSince, between, await readValue(site.db, 'restored-to')];
  expect(inOrder.toSorted()).toEqual(inOrder);
  expect(inOrder).not.toContain(undefined);
});

test("an earlier release's backup, put in place beside a killed server's log, is noticed once", async () => {
  const site = await startSite({ DATABASE_URL: '' });
  const list = await openList(site);
  await site.advance(120_000);
  const moment = new Date(site.now).toISOString();
  const [file, live] = [join(site.dataDir, 'backup'), sqliteFileIn(site.dataDir)];
  await site.command('backup', file);
  new Sqlite(file).exec('drop table backup').close();
  const lost = await openList(site);
  copyFileSync(`${live}-wal`, `${file}.log`);
  await site.stop();
  copyFileSync(file, live);
  copyFileSync(`${file}.log`, `${live}-wal`);

  await (
    await launch({ DATA_DIR: site.dataDir }, { command: [...builtDoro, 'flags'], readyText: 'No open' })
  ).stop();
  await site.start({ settled: false });
  expect(await readValue(site.db, 'orders-unread-since')).toBe(moment);
  bodyOf(await site.anonymous.get(list.path));
  bodyOf(await site.anonymous.get(lost.path), 404);
  await site.advance(120_000);
  await site.restart();
  expect(await readValue(site.db, 'restored-to')).toBe(moment);
});

test("after a restore, no list gets a lost one's number or link, however soon it is made", async () => {
  const site = await startSite();
  const { owner } = await openList(site, { name: 'Earlier' });
  const file = join(site.dataDir, 'backup');
  await site.command('backup', file);
  const lists = [await openList(site, {}, owner), await openList(site, {}, owner)];
  // The clock stands for the first restore. A week later, the leap after it no longer matters.
  for (const ms of [0, 7 * days]) {
    await site.stop();
    await site.command('restore', file);
    site.now += ms;
    await site.start();
    lists.push(await openList(site, {}, owner));
  }
  expect(new Set(lists.map(({ listNumber }) => listNumber)).size).toBe(4);
  expect(new Set(lists.map(({ slug }) => slug)).size).toBe(4);
  for (const { listNumber } of lists) expect(String(listNumber)).toMatch(/^\d{8}$/);
  for (const { slug } of lists.slice(0, 3)) bodyOf(await site.anonymous.get(`/registries/${slug}`), 404);
});

test('a file that is not a whole backup is refused, and nothing changes', async () => {
  const site = await startSite();
  const list = await openList(site);
  const file = join(site.dataDir, 'backup');
  await site.command('backup', file);
  const whole = readFileSync(file);
  await site.stop();
  for (const bytes of [whole.subarray(0, whole.length / 2), Buffer.from('not a database'), Buffer.alloc(0)]) {
    writeFileSync(file, bytes);
    await expect(site.command('restore', file)).rejects.toThrow('cannot be read as a backup');
  }
  await expect(site.command('restore', `${file}-2`)).rejects.toThrow('There is no file');
  await site.start();
  bodyOf(await site.anonymous.get(list.path));
});

test('a restore beside a running server is refused', async () => {
  const site = await startSite();
  const file = join(site.dataDir, 'backup');
  await site.command('backup', file);
  const list = await openList(site);
  await expect(site.command('restore', file)).rejects.toThrow('Stop it first');
  await list.add({ kind: 'giftCard' });
});

test('where the server has never run, commands say so instead of answering for an empty database', async () => {
  const site = new Site();
  site.database = await createDatabase();
  onTestFinished(() => site.remove());
  for (const words of [['backup', join(site.dataDir, 'backup')], ['flags'], ['metrics-token']])
    await expect(site.command(...words)).rejects.toThrow('Doro has no data in');
  await expect(site.command('backup', '--force')).rejects.toThrow('no option --force');
  expect(readdirSync(site.dataDir)).toEqual([]);
});

test.skipIf(!postgresUrl)(
  'a SQLite installation is copied into PostgreSQL whole, and carries on',
  async () => {
    const site = await startSite({ DATABASE_URL: '' });
    const { list, card } = await busyList(site);
    const before = await contents(site);
    site.env = {};
    await expect(site.command('copy-to-postgres')).rejects.toThrow('has the SQLite database open');
    await site.stop();
    await site.command('copy-to-postgres');
    await site.start();
    expect(await contents(site)).toEqual(before);
    expect(await readValue(site.db, 'restored-to')).toBeUndefined();
    await list.give(card, 750);
    expect(bodyOf(await list.collect(card)).amountCents).toBe(2000);
    await expect(site.command('copy-to-postgres')).rejects.toThrow('has accounts already');
  },
);
