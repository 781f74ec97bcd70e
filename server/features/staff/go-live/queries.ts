import type { Db } from '#server/platform/db/schema';

export async function hasAnyManager(db: Db): Promise<boolean> {
  const managers = db.selectFrom('users').select('id').where('staff_role', '=', 'manager');
  return (await managers.limit(1).execute()).length > 0;
}

export async function hasAnyOrder(db: Db): Promise<boolean> {
  return (await db.selectFrom('orders').select('id').limit(1).execute()).length > 0;
}
