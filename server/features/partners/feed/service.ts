import { setImmediate } from 'node:timers/promises';
import { type EventType, eventTypes, type FeedEvent } from '#shared/contracts/feed';
import { daysEventsAreKept, limits } from '#shared/limits';
import { day, timestamp } from '#server/platform/clock';
import type { Db } from '#server/platform/db/schema';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction } from '#server/platform/transaction';
import { deleteEventsBefore, type EventRow, eventsAfter, findEvent, lastEvent, type Reader } from './queries';

export function toEvent({ id, at, data, personal, ...row }: EventRow): FeedEvent {
  const type = row.type as EventType;
  const parts = [data, personal ?? '{}'].map((json) => JSON.parse(json) as object);
  const whole: unknown = Object.assign({ giverName: null, reference: null }, ...parts);
  return { id, type, at, data: eventTypes[type].parse(whole) };
}

/** A cursor is an event's id. Ids are random, so one that has been purged, or lost in a restore, is never found again. */
async function positionOf(db: Db, cursor: string | undefined): Promise<number> {
  const event = cursor ? await findEvent(db, cursor) : { number: 0 };
  if (!event) throw new ProblemError('cursor_gone');
  return event.number;
}

export async function pageOfEvents(
  db: Db,
  reader: Reader,
  { after, limit = limits.pageSize.max }: { after?: string; limit?: number },
): Promise<{ items: FeedEvent[]; nextCursor: string | null }> {
  // Read first, so that nothing of the reader's can lie between the page and it.
  const newest = await lastEvent(db);
  const rows = await eventsAfter(db, reader, await positionOf(db, after), limit);
  // The purge may have passed meanwhile.
  await positionOf(db, after);
  // A reader to whom nothing happens moves on with the others' events, so that its cursor does not expire.
  const next = (rows.at(-1) ?? newest)?.id;
  return { items: rows.map(toEvent), nextCursor: next && next !== after ? next : null };
}

export async function purgeEvents(platform: Platform): Promise<void> {
  const before = timestamp(platform.clock, -daysEventsAreKept * day);
  while (await inTransaction(platform, (tx) => deleteEventsBefore(tx, before, 1000))) await setImmediate();
}
