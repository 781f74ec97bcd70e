import { setTimeout as sleep } from 'node:timers/promises';

export interface Figure {
  name: string;
  measured: string;
  /** Absent for a figure that has no target. */
  isMet?: boolean;
}

export const against = (name: string, time: number, usual: number, most: number): Figure => ({
  name,
  measured: `${(time / usual).toFixed(2)} × (${time.toFixed(1)} and ${usual.toFixed(1)} ms)`,
  isMet: time <= most * usual,
});

export function percentile(values: number[], share: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? NaN
  );
}

export const median = (values: number[]): number => percentile(values, 0.5);

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A seeded source of numbers in [0, 1), so that every run has the same data and questions. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

export async function timesOf(count: number, work: () => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) times.push(await millisecondsOf(work));
  return times;
}

export async function until(holds: () => Promise<boolean>, everyMs = 10): Promise<void> {
  const deadline = Date.now() + 180_000;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error('What was waited for did not happen in three minutes');
    await sleep(everyMs);
  }
}
