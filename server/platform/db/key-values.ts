import type { Db } from './schema';

export async function readValue(db: Db, name: string): Promise<string | undefined> {
  const row = await db.selectFrom('kept_values').select('value').where('name', '=', name).executeTakeFirst();
  return row?.value;
}

export async function hasAnyValue(db: Db, names: string[]): Promise<boolean> {
  return (await db.selectFrom('kept_values').select('name').where('name', 'in', names).execute()).length > 0;
}

export async function writeValue(db: Db, name: string, value: string): Promise<void> {
  await db
    .insertInto('kept_values')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

/** Keeps `value` unless the name has one already, and answers with whichever stands. */
export async function writeValueIfAbsent(db: Db, name: string, value: string): Promise<string> {
  await db
    .insertInto('kept_values')
    .values({ name, value })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await readValue(db, name)) ?? value;
}

/** False when the name had no value. */
export async function deleteValue(db: Db, name: string): Promise<boolean> {
  const deleted = await db.deleteFrom('kept_values').where('name', '=', name).returning('name').execute();
  return deleted.length > 0;
}
