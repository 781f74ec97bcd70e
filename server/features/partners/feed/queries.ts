import type { Db, Tables } from '#server/platform/db/schema';
import type { Tx } from '#server/platform/transaction';

export type EventRow = Tables['feed_events'];
export type Reader = { partnerId: string } | { registryId: string; keyId: string };

/** The `reader` of an event that every key of its list reads. */
export const allKeys = 'all';

export function findEvent(db: Db, id: string): Promise<EventRow | undefined> {
  return db.selectFrom('feed_events').selectAll().where('id', '=', id).executeTakeFirst();
}

export function lastEvent(db: Db): Promise<Pick<EventRow, 'number' | 'id'> | undefined> {
  const events = db.selectFrom('feed_events').select(['number', 'id']);
  return events.orderBy('number', 'desc').limit(1).executeTakeFirst();
}

/** Writing transactions take turns, so the numbers are in the order of their commits. */
export async function appendEvent({ db }: Tx, event: Omit<EventRow, 'number'>): Promise<number> {
  const number = ((await lastEvent(db))?.number ?? 0) + 1;
  await db
    .insertInto('feed_events')
    .values({ ...event, number })
    .execute();
  return number;
}

export async function addToFeed(
  { db }: Tx,
  row: Pick<Tables['partner_events'], 'partner_id' | 'event_number' | 'connected_id' | 'due_at'>,
): Promise<void> {
  await db
    .insertInto('partner_events')
    .values({ ...row, attempts: 0 })
    .execute();
}

export async function takeListFromFeed({ db }: Tx, partnerId: string, registryId: string): Promise<void> {
  const ofList = db.selectFrom('feed_events').select('number').where('registry_id', '=', registryId);
  await db
    .deleteFrom('partner_events')
    .where('partner_id', '=', partnerId)
    .where('event_number', 'in', ofList)
    .where('connected_id', '=', registryId)
    .execute();
}

export function eventsAfter(db: Db, reader: Reader, after: number, limit: number): Promise<EventRow[]> {
  const events = db.selectFrom('feed_events').selectAll('feed_events').limit(limit);
  if ('partnerId' in reader)
    return events
      .innerJoin('partner_events', 'event_number', 'number')
      .where('partner_id', '=', reader.partnerId)
      .where('event_number', '>', after)
      .orderBy('event_number')
      .execute();
  return events
    .where('registry_id', '=', reader.registryId)
    .where('reader', 'in', [allKeys, reader.keyId])
    .where('number', '>', after)
    .orderBy('number')
    .execute();
}

export async function eraseEventsOf({ db, registry }: Tx & { registry: { id: string } }): Promise<void> {
  await db
    .updateTable('feed_events')
    .set({ personal: null })
    .where('registry_id', '=', registry.id)
    .execute();
}

/**
 * Takes the oldest events, up to `limit`, and answers whether more may be due. The last of them stays as an empty
 * row, since a cursor that names it has missed nothing.
 */
export async function deleteEventsBefore({ db }: Tx, before: string, limit: number): Promise<boolean> {
  const oldest = await db
    .selectFrom('feed_events')
    .select(['number', 'at'])
    .orderBy('number')
    .limit(limit)
    .execute();
  const firstKept = oldest.findIndex(({ at }) => at >= before);
  const last = firstKept < 0 ? oldest.at(-1) : oldest[firstKept - 1];
  if (!last) return false;
  await db.deleteFrom('partner_events').where('event_number', '<=', last.number).execute();
  await db.deleteFrom('feed_events').where('number', '<', last.number).execute();
  await db
    .updateTable('feed_events')
    .set({ registry_id: null, reader: null, data: '{}', personal: null })
    .where('number', '=', last.number)
    .execute();
  return firstKept < 0 && oldest.length === limit;
}
