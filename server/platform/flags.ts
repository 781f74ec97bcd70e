import type { Selectable } from 'kysely';
import { type Clock, timestamp } from './clock';
import type { Db, Tables } from './db/schema';
import type { Log } from './log';

type FlagKind =
  | 'unknown-order-status'
  | 'foreign-currency'
  | 'unmatched-line'
  | 'negative-balance'
  | 'sweep-waiting'
  | 'card-corrected'
  | 'address-refused';

export interface FlagId {
  kind: FlagKind;
  /** The order, line, card or registry that it is about. */
  subject: string | number;
}

const keyOf = ({ kind, subject }: FlagId): string => `${kind}:${subject}`;

/** Tells the operator about something that needs a person. Raising an open flag again only updates its message. */
export async function raiseFlag(
  { clock, log }: { clock: Clock; log: Log },
  db: Db,
  id: FlagId,
  message: string,
): Promise<void> {
  const flag = { message, raised_at: timestamp(clock), resolved_at: null };
  const changed = await db
    .insertInto('flags')
    .values({ key: keyOf(id), kind: id.kind, ...flag })
    .onConflict((conflict) =>
      conflict
        .column('key')
        .doUpdateSet(flag)
        .where((eb) => eb.or([eb('flags.resolved_at', 'is not', null), eb('flags.message', '<>', message)])),
    )
    .returning('key')
    .executeTakeFirst();
  if (changed) log.warn({ flag: id.kind }, 'A flag was raised; see the `flags` command');
}

export async function resolveFlag(clock: Clock, db: Db, id: FlagId | string): Promise<boolean> {
  const resolved = await db
    .updateTable('flags')
    .set({ resolved_at: timestamp(clock) })
    .where('key', '=', typeof id === 'string' ? id : keyOf(id))
    .where('resolved_at', 'is', null)
    .returning('key')
    .execute();
  return resolved.length > 0;
}

export function openFlags(db: Db): Promise<Selectable<Tables['flags']>[]> {
  return db.selectFrom('flags').selectAll().where('resolved_at', 'is', null).orderBy('raised_at').execute();
}
