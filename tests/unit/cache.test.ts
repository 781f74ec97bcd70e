import { expect, test, vi } from 'vitest';
import { Cache } from '#server/platform/cache';
import { createMetrics } from '#server/platform/metrics';

function setUp(maxKeys = 100) {
  const time = { ms: 0 };
  const clock = { now: () => new Date(time.ms) };
  const platform = { clock, metrics: createMetrics(undefined, clock) };
  return { time, cache: new Cache(platform, { name: 'test', maxKeys, freshForMs: 1000 }) };
}

test('callers at the same moment share one load, and only missing keys are loaded', async () => {
  const { cache } = setUp();
  const load = vi.fn(async (keys) => keys.map((key) => key.toUpperCase()));
  const answers = await Promise.all([cache.getMany(['a', 'b'], load), cache.getMany(['b', 'c', 'b'], load)]);
  expect(answers).toEqual([
    ['A', 'B'],
    ['B', 'C', 'B'],
  ]);
  expect(load.mock.calls).toEqual([[['a', 'b']], [['c']]]);
});

test('an expired value is loaded again, and stands in when that fails', async () => {
  const { cache, time } = setUp();
  await cache.get('key', async () => 'first');
  time.ms = 1000;
  expect(await cache.get('key', async () => 'second')).toBe('second');
  time.ms = 2000;
  expect(await cache.get('key', () => Promise.reject(new Error('down')))).toBe('second');
  await expect(cache.get('other', () => Promise.reject(new Error('down')))).rejects.toThrow('down');
});

test('when full it drops the oldest keys', async () => {
  const { cache } = setUp(10);
  for (let index = 0; index < 25; index++) cache.set(`key${index}`, 'kept');
  expect(await cache.get('key24', async () => 'loaded')).toBe('kept');
  expect(await cache.get('key0', async () => 'loaded')).toBe('loaded');
});
