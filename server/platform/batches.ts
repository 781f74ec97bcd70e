export function batchesOf<T>(rows: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, index) =>
    rows.slice(index * size, (index + 1) * size),
  );
}

/** Like `Promise.all` over `map`, with at most `width` calls running. */
export async function mapLimited<T, R>(
  rows: readonly T[],
  width: number,
  map: (row: T) => Promise<R>,
): Promise<R[]> {
  const results: R[] = [];
  for (const batch of batchesOf(rows, width)) results.push(...(await Promise.all(batch.map(map))));
  return results;
}
