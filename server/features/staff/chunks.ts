import { setImmediate as breathe } from 'node:timers/promises';

export const chunkSize = 250;

/** Reads a large table a few rows at a time, and lets other requests in between: SQLite runs on the one thread that serves them. */
export async function* inChunks<Row>(read: (last: Row | undefined) => Promise<Row[]>): AsyncGenerator<Row[]> {
  for (let rows = await read(undefined); rows.length > 0; rows = await read(rows.at(-1))) {
    yield rows;
    await breathe();
  }
}
