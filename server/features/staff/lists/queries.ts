import { type Expression, type ExpressionBuilder, sql, type SqlBool } from 'kysely';
import type { ListFilter } from '#shared/contracts/staff-lists';
import type { Db, Tables } from '#server/platform/db/schema';
import type { Owner, RegistryRow } from '../../registries/queries';

type Builder = ExpressionBuilder<Tables, 'registries'>;

/** Written as in its index, which only then is used. */
const eventDay = sql<string>`coalesce(event_date, '')`;

function inState(eb: Builder, state: NonNullable<ListFilter['state']>, today: string): Expression<SqlBool> {
  if (state === 'deleted') return eb('deleted_at', 'is not', null);
  if (state === 'suspended') return eb('suspended_at', 'is not', null);
  const hasEnded = eb.or([
    eb('closed_at', 'is not', null),
    eb.and([eb('end_date', 'is not', null), eb('end_date', '<', today)]),
  ]);
  return eb.and([eb('deleted_at', 'is', null), state === 'closed' ? hasEnded : eb.not(hasEnded)]);
}

function matching(eb: Builder, filter: ListFilter, today: string): Expression<SqlBool> {
  const { eventFrom, eventTo, type, state, minValueCents, maxValueCents } = filter;
  const conditions = [
    (eventFrom ?? eventTo) && eb(eventDay, '>=', eventFrom ?? '0'),
    eventTo && eb(eventDay, '<=', eventTo),
    type && eb('type', '=', type),
    state && inState(eb, state, today),
    minValueCents !== undefined && eb('paid_cents', '>=', minValueCents),
    maxValueCents !== undefined && eb('paid_cents', '<=', maxValueCents),
  ];
  return eb.and(conditions.filter((condition) => typeof condition === 'object'));
}

export type Position = [key: string | number, id: string];

/** The order follows the filter, so that a page is read from one index however many lists there are. */
export function orderOf({
  eventFrom,
  eventTo,
  minValueCents,
  maxValueCents,
}: ListFilter): 'soonest' | 'latest' | 'value' {
  if (eventFrom) return 'soonest';
  return !eventTo && (minValueCents ?? maxValueCents) !== undefined ? 'value' : 'latest';
}

export const positionOf = (filter: ListFilter, row: RegistryRow): Position => [
  orderOf(filter) === 'value' ? row.paid_cents : (row.event_date ?? ''),
  row.id,
];

interface Page {
  today: string;
  limit: number;
  after?: Position;
  /** Only among these. */
  ids?: string[];
  skipsDeleted?: boolean;
}

export function filteredLists(
  db: Db,
  filter: ListFilter,
  { today, limit, after, ids, skipsDeleted }: Page,
): Promise<RegistryRow[]> {
  const order = orderOf(filter);
  const key = order === 'value' ? sql`paid_cents` : eventDay;
  const [direction, beyond] = order === 'soonest' ? (['asc', sql`>`] as const) : (['desc', sql`<`] as const);
  let query = db.selectFrom('registries').selectAll();
  // First, and with a bound of its own, so that SQLite starts reading the index there.
  if (after)
    query = query.where(
      sql<boolean>`${key} ${beyond}= ${after[0]} and (${key} ${beyond} ${after[0]} or id ${beyond} ${after[1]})`,
    );
  if (ids) query = query.where('id', 'in', ['', ...ids]);
  if (skipsDeleted) query = query.where('deleted_at', 'is', null);
  return query
    .where((eb) => matching(eb, filter, today))
    .orderBy(key, direction)
    .orderBy('id', direction)
    .limit(limit)
    .execute();
}

export type Contact = Pick<
  Owner,
  'first_name' | 'last_name' | 'email' | 'phone' | 'language' | 'marketing_since'
> & {
  registry_id: string;
};

/** Founders first. */
export function marketingContactsOf(db: Db, registryIds: string[]): Promise<Contact[]> {
  return db
    .selectFrom('registry_owners')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['registry_id', 'first_name', 'last_name', 'email', 'phone', 'language', 'marketing_since'])
    .where('registry_id', 'in', ['', ...registryIds])
    .where('marketing_since', 'is not', null)
    .where('email_confirmed_at', 'is not', null)
    .where('deleted_at', 'is', null)
    .orderBy('registry_owners.role')
    .execute();
}
