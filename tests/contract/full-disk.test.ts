import { spawn, spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { sql } from 'kysely';
import supertest from 'supertest';
import { expect, onTestFinished, test } from 'vitest';
import { builtDoro, freePort } from '../../scripts/doro-process';
import { postgresUrl } from '../support/database';
import { startRealStore } from '../support/real-store';
import { scratchFolder } from '../support/rig';
import { days, minutes, startSite } from '../support/site';
import { bodyOf, openList, signUp } from '../support/steps';

test('on a full disk writes fail whole, lists stay readable, and a payment is counted once there is room', async () => {
  const site = await startSite({ DATABASE_URL: '' });
  const list = await openList(site, {}, await signUp(site));
  const card = await list.add({ kind: 'giftCard' });
  const checkouts = [];
  for (let n = 0; n < 20; n++)
    checkouts.push(bodyOf(await list.checkout([{ itemId: card.id, amountCents: 500 }])));

  // SQLite reports this limit with the very error of a full disk. It cannot be set below the present size.
  await sql`vacuum`.execute(site.db);
  await sql`pragma max_page_count = 1`.execute(site.db);
  const cookie = [...list.owner.jar].map((pair) => pair.join('=')).join('; ');
  const guests = Array.from({ length: 500 }, (_, n) => `Guest,guest${n}@example.com`).join('\n');
  const refused = await supertest(site.url)
    .post(`/api/v1${list.path}/guests/import`)
    .set({ cookie, origin: site.url, 'content-type': 'text/csv' })
    .send(`Name,Email\n${guests}`);
  expect(refused.body).toMatchObject({ status: 500, code: 'internal_error' });
  expect(site.logs.join('')).toContain('database or disk is full');
  await supertest(site.url).get('/readyz').expect(503);
  for (const { checkoutUrl } of checkouts) await site.control('post', '/pay', { checkoutUrl });
  await site.settle().catch(() => undefined);
  expect((await list.item(card, site.anonymous)).fundedCents).toBeLessThan(10_000);

  site.now += minutes;
  await supertest(site.url).get('/readyz').expect(503);
  await supertest(site.url).get('/healthz').expect(200);

  await sql`pragma max_page_count = 1000000`.execute(site.db);
  await site.advance(2 * minutes);
  await supertest(site.url).get('/readyz').expect(200);
  expect((await list.money()).statement.paidCents).toBe(10_000);
  expect(bodyOf(await list.owner.get(`${list.path}/guests`)).items).toEqual([]);
  expect((await sql`pragma integrity_check`.execute(site.db)).rows).toEqual([{ integrity_check: 'ok' }]);
});

async function refuseWrites(site) {
  if (!postgresUrl) return sql`pragma query_only = on`.execute(site.db);
  const name = new URL(site.settings.DATABASE_URL).pathname.slice(1);
  await sql`alter database ${sql.id(name)} set default_transaction_read_only = on`.execute(site.db);
  // Only a new connection gets the setting.
  await sql`select pg_terminate_backend(pid) from pg_stat_activity where datname = ${name}
    order by pid = pg_backend_pid()`
    .execute(site.db)
    .catch(() => undefined);
}

test('while nothing can be written, the operator is still mailed, once a day', async () => {
  const { newSite, mail } = await startRealStore();
  const site = await newSite({ OPERATOR_EMAIL: 'operator@example.com', DISK_RESERVE_MB: '1' });
  await site.start();
  await site.doro.diskWatch.check();
  expect(mail()).toEqual([]);

  site.env.DISK_RESERVE_MB = '1000000000';
  await site.restart();
  await refuseWrites(site);
  await supertest(site.url).get('/readyz').expect(503);
  for (const ms of [minutes, minutes]) {
    site.now += ms;
    await site.doro.diskWatch.check();
  }
  expect(mail()).toMatchObject([
    { to: 'operator@example.com', subject: expect.stringContaining('nearly full') },
    { to: 'operator@example.com', subject: expect.stringContaining('cannot save') },
  ]);
  site.now += days;
  await site.doro.diskWatch.check();
  expect(mail()).toHaveLength(4);
});

test('a start that cannot write says so in a sentence', () => {
  const { status, stderr } = spawnSync('/bin/sh', ['-c', 'ulimit -f 64; exec "$@"', 'sh', ...builtDoro], {
    env: { DATA_DIR: scratchFolder(), PORT: '0' },
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^[^\n]*disk is [^\n]*full[^\n]*\n$/)]);
});

test.skipIf(!existsSync('/dev/full'))('a server whose log is on a full disk goes on, and warns', async () => {
  const [port, log] = [await freePort(), openSync('/dev/full', 'w')];
  const env = { DATA_DIR: scratchFolder(), PORT: String(port), DISK_RESERVE_MB: '1000000000' };
  const server = spawn(builtDoro[0], builtDoro.slice(1), {
    env: { ...env, DEMO_SAMPLES: 'off' },
    stdio: ['ignore', log, log],
  });
  closeSync(log);
  onTestFinished(() => void server.kill('SIGKILL'));
  const get = (path) => supertest(`http://127.0.0.1:${port}`).get(path);
  await expect
    .poll(async () => (await get('/demo-store/control/mail')).text, { timeout: 30_000 })
    .toContain('nearly full');
  for (const path of ['/api/v1/site', '/readyz']) await get(path).expect(200);
});
