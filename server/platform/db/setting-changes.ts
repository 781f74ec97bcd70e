import type { Selectable } from 'kysely';
import type { Db, Tables } from './schema';

export type SettingChangeRow = Selectable<Tables['setting_changes']>;

/** Oldest first. */
export function settingChanges(db: Db): Promise<SettingChangeRow[]> {
  return db.selectFrom('setting_changes').selectAll().orderBy('id').execute();
}

export async function lastSettingChange(db: Db): Promise<number> {
  const { last } = await db
    .selectFrom('setting_changes')
    .select((eb) => eb.fn.max('id').as('last'))
    .executeTakeFirstOrThrow();
  return Number(last);
}

/** Takes a transaction. */
export async function appendSettingChange(db: Db, change: Omit<SettingChangeRow, 'id'>): Promise<void> {
  await db
    .insertInto('setting_changes')
    .values({ ...change, id: (await lastSettingChange(db)) + 1 })
    .execute();
}
