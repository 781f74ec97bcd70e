import type { Selectable } from 'kysely';
import type { AlertKind } from '#shared/vocabulary';
import { type Clock, timestamp } from '../clock';
import type { Db, Tables } from '../db/schema';
import type { Log } from '../log';

export interface FlagId {
  kind: AlertKind;
  /** The order, line, card or registry that it is about. */
  subject: string | number;
}

export type FlagState = FlagId & { message: string | null };

const keyOf = ({ kind, subject }: FlagId): string => `${kind}:${subject}`;

/**
 * Tells the operator about something that needs a person. One that they have dealt with comes back only with
 * another message, or they might pay the same money out twice.
 */
export async function raiseFlag(
  { clock, log, db }: { clock: Clock; log: Log; db: Db },
  id: FlagId,
  message: string,
): Promise<void> {
  const flag = { message, raised_at: timestamp(clock), resolved_at: null, dismissed: 0 as const };
  const changed = await db
    .insertInto('flags')
    .values({ key: keyOf(id), kind: id.kind, ...flag })
    .onConflict((conflict) =>
      conflict
        .column('key')
        .doUpdateSet((eb) => ({
          ...flag,
          mailed_at: eb.case().when('flags.resolved_at', 'is', null).then(eb.ref('flags.mailed_at')).end(),
        }))
        .where((eb) =>
          eb.or([
            eb.and([eb('flags.resolved_at', 'is not', null), eb('flags.dismissed', '=', 0)]),
            eb('flags.message', '<>', message),
          ]),
        ),
    )
    .returning('key')
    .executeTakeFirst();
  if (changed) log.warn({ flag: id.kind }, 'A flag was raised; see the `flags` command');
}

async function closeFlag(clock: Clock, db: Db, keys: string[], dismissed: 0 | 1): Promise<boolean> {
  const closed = await db
    .updateTable('flags')
    .set({ resolved_at: timestamp(clock), dismissed })
    .where('key', 'in', keys)
    .where('resolved_at', 'is', null)
    .returning('key')
    .execute();
  return closed.length > 0;
}

/** Their causes have gone. */
export async function resolveFlag({ clock, db }: { clock: Clock; db: Db }, ...ids: FlagId[]): Promise<void> {
  if (ids.length > 0) await closeFlag(clock, db, ids.map(keyOf), 0);
}

/** Raises those that have a message, and resolves the rest. */
export async function setFlags(parts: Parameters<typeof raiseFlag>[0], flags: FlagState[]): Promise<void> {
  await resolveFlag(parts, ...flags.filter(({ message }) => message === null));
  for (const { message, ...id } of flags) if (message !== null) await raiseFlag(parts, id, message);
}

/** False when no open flag has this key. */
export function dismissFlag(clock: Clock, db: Db, key: string): Promise<boolean> {
  return closeFlag(clock, db, [key], 1);
}

export function openFlags(db: Db): Promise<Selectable<Tables['flags']>[]> {
  return db.selectFrom('flags').selectAll().where('resolved_at', 'is', null).orderBy('raised_at').execute();
}

export function findOpenFlag(db: Db, key: string): Promise<Selectable<Tables['flags']> | undefined> {
  const open = db.selectFrom('flags').selectAll().where('resolved_at', 'is', null);
  return open.where('key', '=', key).executeTakeFirst();
}

export async function countOpenFlags(db: Db): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('flags')
    .select((eb) => ['kind', eb.fn.countAll().as('count')])
    .where('resolved_at', 'is', null)
    .groupBy('kind')
    .execute();
  return new Map(rows.map(({ kind, count }) => [kind, Number(count)]));
}

/** Marks the open flags that the operator has not been told of, and answers with their messages. */
export async function takeUnmailedFlags({ clock, db }: { clock: Clock; db: Db }): Promise<string[]> {
  const flags = await db
    .updateTable('flags')
    .set({ mailed_at: timestamp(clock) })
    .where('resolved_at', 'is', null)
    .where('mailed_at', 'is', null)
    .returning('message')
    .execute();
  return flags.map(({ message }) => message);
}

/** A dismissed one stays, or it would be raised again, unless it names a giver. */
export async function deleteClosedFlags(db: Db, before: string): Promise<void> {
  await db
    .deleteFrom('flags')
    .where('resolved_at', '<', before)
    .where((eb) => eb.or([eb('dismissed', '=', 0), eb('kind', '=', 'forgotten-order')]))
    .execute();
}
