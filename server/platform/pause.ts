import { readValue } from './db/key-values';
import type { Db } from './db/schema';

/** Its value is the reason. */
export const pausedName = 'paused';

/** Read afresh each time, so that a resume reaches every replica at once. */
export async function isPaused(db: Db): Promise<boolean> {
  return (await readValue(db, pausedName)) !== undefined;
}
