import type { StaffHistoryQuery } from '#shared/contracts/staff-access';
import type { Db, Tables } from '#server/platform/db/schema';
import type { Tx } from '#server/platform/transaction';

type ActionRow = Tables['staff_actions'];

/** The history's only write. */
export async function appendAction({ db }: Tx, action: Omit<ActionRow, 'id'>): Promise<void> {
  const { last } = await db
    .selectFrom('staff_actions')
    .select((eb) => eb.fn.max<number | null>('id').as('last'))
    .executeTakeFirstOrThrow();
  await db
    .insertInto('staff_actions')
    .values({ ...action, id: (last ?? 0) + 1 })
    .execute();
}

interface ActionFilter extends Pick<StaffHistoryQuery, 'staffId' | 'action' | 'listNumber'> {
  since?: string;
  until?: string;
  beforeId?: number;
  limit: number;
}

export function findActions(
  db: Db,
  filter: ActionFilter,
): Promise<(ActionRow & { list_number: number | null })[]> {
  let query = db
    .selectFrom('staff_actions')
    .leftJoin('registries', 'registries.id', 'registry_id')
    .selectAll('staff_actions')
    .select('list_number');
  if (filter.staffId) query = query.where('staff_id', '=', filter.staffId);
  if (filter.action) query = query.where('action', '=', filter.action);
  if (filter.listNumber) query = query.where('list_number', '=', filter.listNumber);
  if (filter.since) query = query.where('at', '>=', filter.since);
  if (filter.until) query = query.where('at', '<', filter.until);
  if (filter.beforeId) query = query.where('staff_actions.id', '<', filter.beforeId);
  return query.orderBy('staff_actions.id', 'desc').limit(filter.limit).execute();
}
