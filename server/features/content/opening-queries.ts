import { readValue } from '#server/platform/db/key-values';
import type { Db } from '#server/platform/db/schema';

// A live site begins closed, and once it is open it stays so.
export const openingName = 'opening';

export async function hasAnyList(db: Db): Promise<boolean> {
  return (await db.selectFrom('registries').select('id').limit(1).execute()).length > 0;
}

/** Where a program makes lists through the facade and nobody has come to set the site up, their links must work. */
export async function isSiteOpen(db: Db): Promise<boolean> {
  const state = await readValue(db, openingName);
  return state === 'unclaimed' ? hasAnyList(db) : state !== 'preparing';
}
