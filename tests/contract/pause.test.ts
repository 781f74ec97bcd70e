import { copyFileSync, cpSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { TOTP } from 'otpauth';
import pg from 'pg';
import { expect, test } from 'vitest';
import { listAlerts } from '#server/features/staff/management/alerts';
import { createDatabase, postgresUrl } from '../support/database';
import { startRealStore } from '../support/real-store';
import { scratchFolder } from '../support/rig';
import { days, hours, minutes, startSite } from '../support/site';
import { bodyOf, hire, openList, pay } from '../support/steps';

const operator = 'operator@example.com';

async function liveSite(env = {}) {
  const world = await startRealStore();
  const site = await (await world.newSite({ OPERATOR_EMAIL: operator, ...env })).start();
  const list = await openList(site);
  const card = await list.add({ kind: 'giftCard' });
  const checkOut = (guest = site.anonymous) => list.checkout([{ itemId: card.id, amountCents: 500 }], guest);
  return { ...world, site, list, card, checkOut, backup: join(site.dataDir, 'backup') };
}

const saysPaused = (site) => site.logs.some((line) => line.includes('Doro is paused'));

test('a server on a backup reads orders, but writes to no store and no guest until it is resumed', async () => {
  const { store, site, list, card, checkOut, backup, newSite, mail, writes } = await liveSite();
  await list.give(card, 13_000);
  const open = bodyOf(await checkOut());
  await store.faults({ rules: [{ method: 'POST', path: 'gift_certificates', fault: '500' }] });
  bodyOf(await list.collect(card));
  bodyOf(await list.owner.post(`${list.path}/guests`, { name: 'Anna', email: 'anna@example.com' }));
  bodyOf(await list.owner.post(`${list.path}/invitations`, {}));
  await site.command('backup', backup);
  await site.stop();

  const copy = await newSite({ OPERATOR_EMAIL: operator });
  copy.database = await createDatabase();
  const printed = await copy.command('restore', backup);
  await store.control('delete', '/requests');
  const mailBefore = mail().length;
  await copy.start();
  await pay(copy, open);
  for (const ms of [2 * minutes, hours, hours, 4 * days]) await copy.advance(ms);
  expect(await writes()).toEqual([]);
  expect(printed.split('\n').at(-1)).toMatch(/paused.*doro resume/);
  expect((await list.item(card, copy.anonymous)).fundedCents).toBe(13_500);
  expect((await checkOut(copy.anonymous)).status).toBe(503);
  for (const command of ['store:setup', 'store:check'])
    await expect(copy.command(command)).rejects.toThrow('Doro is paused');
  await copy.restart();
  expect(await writes()).toEqual([]);
  expect(
    mail()
      .slice(mailBefore)
      .filter(({ to }) => to !== operator),
  ).toEqual([]);
  expect(saysPaused(copy)).toBe(true);
  expect(await copy.command('jobs')).not.toMatch(/paused|dead/);
  expect(await copy.flags()).not.toContain('job-stuck');

  expect(await copy.command('resume')).toMatch(/^Resumed/);
  await copy.advance(minutes);
  expect(await store.certificates()).toMatchObject([{ amountCents: 13_000 }]);
  expect(await copy.mailTo('anna@example.com')).toHaveLength(1);
  expect(JSON.stringify(await writes())).toContain(copy.url);
  bodyOf(await checkOut(copy.anonymous), 201);
  expect(await copy.command('resume')).toBe('Doro is not paused.');
  await copy.restart();
  bodyOf(await checkOut(copy.anonymous), 201);
});

test('a pause is mailed to the operator once, and stays at the desk until it ends', async () => {
  const { site, backup } = await liveSite();
  const manager = await hire(site, 'manager');
  await site.command('backup', backup);
  for (const pauses of [1, 2]) {
    await site.stop();
    await site.command('restore', backup);
    await site.start();
    await site.restart();
    await site.advance(minutes);
    const told = (await site.mailTo(operator)).filter(({ text }) => text.includes('doro resume'));
    expect(told).toHaveLength(pauses);
  }
  const { items } = await listAlerts(site.doro.ctx, { id: manager.id, role: 'manager' });
  const alert = items.find(({ kind }) => kind === 'paused');
  expect(alert.remedies).not.toContain('dismiss');
  await expect(site.command('flags', 'resolve', alert.key)).rejects.toThrow('resume');
  await site.command('resume');
  expect(await site.flags()).not.toContain('paused');
});

test('mail that was waiting in the backup, and has gone out since, is not sent again', async () => {
  const { site, list, backup } = await liveSite();
  bodyOf(await list.owner.post(`${list.path}/guests`, { name: 'Anna', email: 'anna@example.com' }));
  bodyOf(await list.owner.post(`${list.path}/invitations`, {}));
  bodyOf(await list.owner.post(`${list.path}/shares`, { recipients: ['nikos@example.com'] }));
  await site.command('backup', backup);
  await site.settle();
  await site.stop();
  await site.command('restore', backup);
  await site.start();
  await site.command('resume').catch(() => undefined);
  for (const guest of ['anna', 'nikos']) expect(await site.mailTo(`${guest}@example.com`)).toHaveLength(1);
  expect(bodyOf(await list.owner.get(`${list.path}/guests`)).items).toMatchObject([
    { invitationStatus: 'sent' },
  ]);
});

test('another PUBLIC_URL pauses a server, and a command under it changes nothing', async () => {
  const { store, site, checkOut, writes } = await liveSite();
  const [live, moved] = [site.env, { ...site.env, PUBLIC_URL: 'http://127.0.0.1:1' }];
  await store.control('delete', '/requests');
  site.env = moved;
  for (const command of ['store:setup', 'resume'])
    await expect(site.command(command)).rejects.toThrow(`last ran under ${live.PUBLIC_URL}`);
  expect(await writes()).toEqual([]);
  bodyOf(await checkOut(), 201);

  await store.control('delete', '/requests');
  for (let starts = 0; starts < 2; starts++) await site.restart();
  expect([await writes(), (await checkOut()).status]).toEqual([[], 503]);
  await site.command('resume');
  await site.restart();
  bodyOf(await checkOut(), 201);
});

test('a backup that is put in place starts paused, under the same address too', async () => {
  const { site, checkOut, backup } = await liveSite({ DATABASE_URL: '' });
  await site.command('backup', backup);
  await site.stop();
  copyFileSync(backup, join(site.dataDir, 'doro.sqlite'));
  await site.start();
  expect([saysPaused(site), (await checkOut()).status]).toEqual([true, 503]);
});

async function copyByHand(site, copy) {
  copy.database = await createDatabase();
  if (!postgresUrl) return cpSync(site.dataDir, copy.dataDir, { recursive: true });
  const [from, to] = [site, copy].map(({ settings }) => new URL(settings.DATABASE_URL).pathname.slice(1));
  const client = new pg.Client(postgresUrl);
  await client.connect();
  await client.query(`drop database ${to}`);
  await client.query(`create database ${to} template ${from}`).finally(() => client.end());
}

test('a copy made without Doro starts paused beside the live server, and keeps off its backups', async () => {
  const { site, checkOut, newSite } = await liveSite();
  await site.stop();
  const folder = join(site.dataDir, 'shared-backups');
  const copy = await newSite({ PUBLIC_URL: site.env.PUBLIC_URL, BACKUPS: '', BACKUP_DIR: folder });
  await copyByHand(site, copy);
  await site.start();
  await copy.start();
  expect([(await checkOut(copy.anonymous)).status, (await checkOut()).status]).toEqual([503, 201]);
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/^paused-/)]);
});

test('a moved folder, an unrecorded address and the demo do not pause', async () => {
  const { site, checkOut } = await liveSite();
  await site.db.deleteFrom('kept_values').where('name', '=', 'public-url').execute();
  await site.stop();
  const moved = `${site.dataDir}-moved`;
  renameSync(site.dataDir, moved);
  site.dataDir = moved;
  site.env.PUBLIC_URL = 'http://127.0.0.1:1';
  await site.start();
  bodyOf(await checkOut(), 201);

  const demo = await startSite();
  const backup = join(demo.dataDir, 'backup');
  await demo.command('backup', backup);
  await demo.stop();
  expect(await demo.command('restore', backup)).not.toContain('paused');
  demo.env = { PUBLIC_URL: 'http://127.0.0.1:1' };
  await demo.start();
  expect(saysPaused(demo)).toBe(false);
});

test.skipIf(!postgresUrl)(
  'nor does a move to PostgreSQL, except for the file that it leaves behind',
  async () => {
    const { site, checkOut } = await liveSite({ DATABASE_URL: '' });
    await site.stop();
    delete site.env.DATABASE_URL;
    await site.command('copy-to-postgres');
    await site.start();
    bodyOf(await checkOut(), 201);
    site.env.DATABASE_URL = '';
    await site.restart();
    expect((await checkOut()).status).toBe(503);
  },
);

test('a manager resumes a restored site, and tells its owners once to which moment the data went back', async () => {
  const { site, list, backup, checkOut, mail } = await liveSite();
  await openList(site, {}, list.owner);
  const manager = await hire(site, 'manager');
  const { secret } = bodyOf(await manager.post('/me/second-factor'), 201);
  const code = new TOTP({ secret }).generate({ timestamp: site.now });
  bodyOf(await manager.post('/me/staff-session', { code }), 201);
  await site.command('backup', backup);
  await site.stop();
  await site.command('restore', backup);
  await site.start();

  expect(bodyOf(await manager.get('/me/staff-session')).isSellingPaused).toBe(true);
  const { items } = bodyOf(await manager.get('/staff/alerts'));
  const remedy = (name) =>
    manager.post('/staff/alerts/remedy', {
      key: items.find((each) => each.remedies.includes(name)).key,
      remedy: name,
    });
  const notices = () => mail().filter(({ subject }) => subject === 'Please check your gift list');
  await Promise.all([remedy('mailOwners'), remedy('mailOwners')]);
  await site.settle();
  expect([notices(), (await checkOut()).body.code]).toEqual([[], 'selling_paused']);
  expect(bodyOf(await remedy('resume'))).toEqual({ isSettled: true });
  await site.restart();
  bodyOf(await checkOut(), 201);
  expect(notices()).toMatchObject([{ to: list.owner.email, text: expect.stringMatching(/Athens time/) }]);
  expect(await site.flags()).toEqual([]);
});

test("a copy of the folder that is put back at the original's path starts paused", async () => {
  const { site, checkOut } = await liveSite({ DATABASE_URL: '' });
  await site.restart();
  await site.stop();
  const snapshot = scratchFolder();
  cpSync(site.dataDir, snapshot, { recursive: true });
  rmSync(site.dataDir, { recursive: true });
  await setTimeout(20);
  cpSync(snapshot, site.dataDir, { recursive: true });
  await site.start();
  expect((await checkOut()).status).toBe(503);
});

test('a server that strayed under another address does not keep the live one from resuming', async () => {
  const { site, checkOut } = await liveSite();
  const live = site.env;
  site.env = { ...live, PUBLIC_URL: 'http://127.0.0.1:1' };
  await site.restart();
  site.env = live;
  await site.command('resume');
  await site.restart();
  bodyOf(await checkOut(), 201);
});
