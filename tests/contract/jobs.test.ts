import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CompiledQuery } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadConfig } from '#server/platform/config/config';
import { PermanentJobError } from '#server/platform/jobs/errors';
import { claimJobs, poolsWithDueJobs } from '#server/platform/jobs/claims';
import { failingJobs, isLeased, retryFailingJobs } from '#server/platform/jobs/queries';
import { createLog } from '#server/platform/log';
import { openPlatform } from '#server/platform/platform';
import { createDatabase, postgresUrl } from '../support/database';

async function setUp({ run }) {
  const dataDir = mkdtempSync(join(tmpdir(), 'doro-'));
  const time = { ms: 0 };
  const clock = { now: () => new Date(time.ms) };
  const database = await createDatabase();
  const { db, jobs, heartbeat } = await openPlatform(
    loadConfig({ DATA_DIR: dataDir, ...database.settings }),
    '',
    clock,
    createLog('silent'),
  );
  onTestFinished(async () => {
    await jobs.stop();
    await heartbeat.stop();
    await db.destroy();
    await database.drop();
    rmSync(dataDir, { recursive: true });
  });
  await jobs.serve({ sweep: run });
  const enqueue = (outbox = jobs) => outbox.enqueue('sweep', { registryId: 'a' }, { subject: 'a' });
  const runAt = (ms) => {
    time.ms = ms;
    return jobs.drain();
  };
  return { db, jobs, time, enqueue, runAt };
}

test('a job from a transaction that fails never runs', async () => {
  const run = vi.fn();
  const { jobs, enqueue, runAt } = await setUp({ run });
  const failing = jobs.transaction(async (_trx, outbox) => {
    await enqueue(outbox);
    throw new Error('undone');
  });
  await expect(failing).rejects.toThrow('undone');
  await runAt(0);
  expect(run).not.toHaveBeenCalled();
});

test('waiting requests share a job; one that comes while it runs gets another, afterwards', async () => {
  const events = [];
  const { jobs, enqueue } = await setUp({
    async run() {
      events.push('start');
      if (events.length === 1) await enqueue();
      await new Promise((resolve) => setTimeout(resolve, 30));
      events.push('end');
    },
  });
  await Promise.all([enqueue(), enqueue(), enqueue()]);
  jobs.start();
  await vi.waitFor(() => expect(events).toHaveLength(4), { timeout: 20_000 });
  await jobs.drain();
  expect(events).toEqual(['start', 'end', 'start', 'end']);
});

test('a running worker deletes what it has finished, also when it is stopped at once', async () => {
  const run = vi.fn();
  const { db, jobs, enqueue } = await setUp({ run });
  const rows = () => db.selectFrom('jobs').select('id').execute();
  jobs.start();
  await jobs.enqueue('sweep', { registryId: 'b' });
  await vi.waitFor(async () => expect(await rows()).toEqual([]), { timeout: 20_000 });
  await enqueue();
  await vi.waitUntil(() => run.mock.calls.length === 2, { timeout: 20_000, interval: 1 });
  await jobs.stop();
  expect(await rows()).toEqual([]);
});

test('a failing job backs off', async () => {
  const run = vi.fn().mockRejectedValue(new Error('down'));
  const { enqueue, runAt } = await setUp({ run });
  await enqueue();
  const attempts = [];
  for (const ms of [0, 999, 1000, 2999, 3000]) {
    await runAt(ms);
    attempts.push(run.mock.calls.length);
  }
  expect(attempts).toEqual([1, 1, 2, 2, 3]);
});

test('a dead job waits for the operator', async () => {
  const run = vi.fn().mockRejectedValueOnce(new PermanentJobError('no such mailbox'));
  const { db, enqueue, runAt } = await setUp({ run });
  await enqueue();
  await runAt(0);
  await runAt(1e9);
  expect(await failingJobs(db)).toMatchObject([
    { attempts: 1, last_error: 'no such mailbox', dead_at: expect.any(String) },
  ]);
  await retryFailingJobs(db, new Date(0).toISOString());
  await runAt(1e9);
  expect([run.mock.calls.length, await failingJobs(db)]).toEqual([2, []]);
});

test("a crashed worker's job is taken over when its lease ends", async () => {
  const run = vi.fn();
  const { db, enqueue, runAt } = await setUp({ run });
  await enqueue();
  await claimJobs(db, {
    now: new Date(0).toISOString(),
    leaseUntil: new Date(30_000).toISOString(),
    wanted: { pool: 'money' },
    limit: 1,
  });
  await runAt(29_999);
  expect(run).not.toHaveBeenCalled();
  await runAt(30_000);
  expect(run).toHaveBeenCalledOnce();
});

test('a slow job keeps its lease while its worker is stopping', async () => {
  let finish;
  const { db, jobs, time, enqueue } = await setUp({
    run: () => new Promise((resolve) => (finish = resolve)),
  });
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => {
    vi.useRealTimers();
    finish();
  });
  await enqueue();
  jobs.start();
  await vi.waitUntil(() => finish, 30_000);
  void jobs.stop();
  time.ms = 20_000;
  vi.advanceTimersByTime(10_000);
  await vi.waitUntil(() => isLeased(db, 'sweep:a', new Date(40_000).toISOString()), 5000);
});

test.skipIf(postgresUrl)('the look for due jobs reads none that waits for later', async () => {
  const { db } = await setUp({ run: () => undefined });
  let look;
  const watched = db.withPlugin({
    transformQuery: ({ node }) => (look = node),
    transformResult: ({ result }) => result,
  });
  await poolsWithDueJobs(watched, '2027');
  const { sql, parameters } = db.getExecutor().compileQuery(look);
  const { rows } = await db.executeQuery(CompiledQuery.raw(`explain query plan ${sql}`, parameters));
  const reads = rows.map(({ detail }) => detail).filter((detail) => detail.includes('jobs'));
  expect(reads.filter((read) => read.endsWith('(pool=? AND turn=? AND run_at<?)'))).toHaveLength(5);
  expect(reads.filter((read) => !read.includes('(pool=?'))).toEqual([]);
});
