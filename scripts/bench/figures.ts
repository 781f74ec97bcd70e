export interface Figure {
  name: string;
  measured: string;
  /** Absent for a figure that has no target. */
  isMet?: boolean;
}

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
