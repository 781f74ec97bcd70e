import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { WorkerPool } from '#server/platform/workers';
import { startSite } from '../support/site';
import { bodyOf, expectProblem, openList, signUp } from '../support/steps';

test('a picture that must be decoded whole is refused past its own limit', async () => {
  const site = await startSite();
  const { owner, path } = await openList(site);
  const upload = async (progressive) => {
    const picture = sharp({ create: { width: 5000, height: 4100, channels: 3, background: 'teal' } });
    return owner.put(`${path}/photo`, await picture.jpeg({ progressive, optimiseCoding: false }).toBuffer(), {
      'content-type': 'image/jpeg',
    });
  };
  expectProblem(await upload(true), 422, 'too_many_pixels');
  bodyOf(await upload(false));
});

test("work past a pool's time, memory or queue is refused by its cause, and the pool goes on", async () => {
  const poolWith = (limits) => {
    const pool = new WorkerPool({ heapMiB: 160, timeMs: 60_000, waiting: 1, ...limits });
    onTestFinished(() => pool.close());
    return (text) => pool.run('readGuestFile', { bytes: Buffer.from(text), language: 'en', query: {} });
  };
  const small = 'Name,Email\nMaria,maria@example.com';
  await expect(poolWith({ timeMs: 1 })(small)).rejects.toMatchObject({ code: 'too_heavy' });

  const read = poolWith({ heapMiB: 64 });
  const [huge, next] = [read(`${small}\n${'Ελένη'.repeat(12_000_000)}`), read(small)];
  expect(() => read(small)).toThrow(expect.objectContaining({ code: 'server_busy' }));
  await expect(huge).rejects.toMatchObject({ code: 'too_heavy' });
  expect((await next).rows).toHaveLength(1);
});

test("a sender who fills a pool's queue keeps another waiting for one task only", async () => {
  const pool = new WorkerPool({ heapMiB: 160, keptMiB: 4096, timeMs: 60_000, waiting: 2 });
  onTestFinished(() => pool.close());
  const file = { bytes: Buffer.from('Name,Email\nMaria,maria@example.com'), language: 'en', query: {} };
  const finished = [];
  const read = (sender) => pool.run('readGuestFile', file, sender).then(() => finished.push(sender));
  const busy = expect.objectContaining({ code: 'server_busy' });

  const tasks = ['a', 'a', 'a'].map(read);
  expect(() => read('a')).toThrow(busy);
  tasks.push(read('b'), read('c'));
  expect(() => read('d')).toThrow(busy);
  await Promise.all(tasks);
  await read('d');
  expect(finished).toEqual(['a', 'b', 'c', 'a', 'a', 'd']);
});

test("one account's flood of imports over many lists is refused, and another's import is not", async () => {
  const site = await startSite();
  const [flooder, other] = [await signUp(site), await openList(site)];
  const lists = await Promise.all(Array.from({ length: 17 }, () => openList(site, {}, flooder)));
  const guests = Array.from({ length: 5000 }, (_, n) => `guest${n}@example.com`).join('\n');
  const preview = ({ owner, path }, text) =>
    owner.post(`${path}/guests/import?preview=true`, Buffer.from(text), {
      'content-type': 'text/csv',
    });
  const flood = lists.map((list) => preview(list, guests));
  await Promise.any(flood.map(async (reply) => expectProblem(await reply, 503, 'server_busy')));
  expect(bodyOf(await preview(other, 'only@example.com')).counts.new).toBe(1);
  await Promise.all(flood);
});

test.each([
  [1, 3],
  [4096, 1],
])('a pool that may keep %i MiB runs three tasks in %i processes', async (keptMiB, expected) => {
  const pool = new WorkerPool({ heapMiB: 160, keptMiB, timeMs: 60_000, waiting: 2 });
  onTestFinished(() => pool.close());
  let started = 0;
  const count = () => started++;
  subscribe('child_process', count);
  onTestFinished(() => unsubscribe('child_process', count));

  const file = { bytes: Buffer.from('Name,Email\nMaria,maria@example.com'), language: 'en', query: {} };
  const results = await Promise.all([1, 2, 3].map(() => pool.run('readGuestFile', file)));
  expect(results.map(({ rows }) => rows.length)).toEqual([1, 1, 1]);
  expect(started).toBe(expected);
});
