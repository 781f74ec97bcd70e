import type { SelectQueryBuilder, Updateable } from 'kysely';
import type { Db, Tables } from '#server/platform/db/schema';
import { recordListEvent } from '../partners/feed/record';
import type { RegistryTx } from '../registries/lock-queries';

export type DirectGiftRow = Tables['direct_gifts'];
export type DirectGiftUpdate = Updateable<Tables['direct_gifts']>;

function standingOf(db: Db, registryId: string): SelectQueryBuilder<Tables, 'direct_gifts', object> {
  return db
    .selectFrom('direct_gifts')
    .where('registry_id', '=', registryId)
    .where('state', 'in', ['expected', 'received']);
}

export interface DirectFilter {
  /** Only those with a lower number. */
  before?: number;
  where?: Partial<Pick<DirectGiftRow, 'id' | 'state' | 'form' | 'item_id' | 'visitor_id'>>;
  limit?: number;
}

/** Those that stand, newest first. */
export function directGiftsOf(
  db: Db,
  registryId: string,
  { before, where = {}, limit }: DirectFilter = {},
): Promise<DirectGiftRow[]> {
  let query = standingOf(db, registryId)
    .selectAll()
    .where((eb) => eb.and(where))
    .orderBy('number', 'desc');
  if (before !== undefined) query = query.where('number', '<', before);
  return (limit ? query.limit(limit) : query).execute();
}

export function findDirectGift(db: Db, id: string): Promise<DirectGiftRow | undefined> {
  return db.selectFrom('direct_gifts').selectAll().where('id', '=', id).executeTakeFirst();
}

interface DirectTotals {
  /** What waits to be confirmed is none yet. */
  gifts: number;
  unthanked: number;
  toConfirm: number;
  receivedCents: number;
}

export async function directTotalsOf(db: Db, registryId: string): Promise<DirectTotals> {
  const totals = await standingOf(db, registryId)
    .select((eb) => {
      const isReceived = eb('state', '=', 'received');
      return [
        eb.fn.countAll().filterWhere(isReceived).as('gifts'),
        eb.fn
          .countAll()
          .filterWhere(isReceived.and('thanked_at', 'is', null))
          .as('unthanked'),
        eb.fn.countAll().filterWhere('state', '=', 'expected').as('toConfirm'),
        eb.fn.sum('amount_cents').filterWhere(isReceived).as('receivedCents'),
      ];
    })
    .executeTakeFirstOrThrow();
  return {
    gifts: Number(totals.gifts),
    unthanked: Number(totals.unthanked),
    toConfirm: Number(totals.toConfirm),
    receivedCents: Number(totals.receivedCents),
  };
}

export async function nextNumber({ db, registry }: RegistryTx): Promise<number> {
  const { last } = await db
    .selectFrom('direct_gifts')
    .select((eb) => eb.fn.max('number').as('last'))
    .where('registry_id', '=', registry.id)
    .executeTakeFirstOrThrow();
  return Number(last) + 1;
}

export async function insertDirectGift(tx: RegistryTx, row: DirectGiftRow): Promise<DirectGiftRow> {
  await tx.db.insertInto('direct_gifts').values(row).execute();
  await recordListEvent(tx, 'gift.changed', { giftId: row.id });
  return row;
}

export async function updateDirectGift(tx: RegistryTx, id: string, changes: DirectGiftUpdate): Promise<void> {
  const { db, registry } = tx;
  if (Object.keys(changes).some((column) => column !== 'link_state' && column !== 'thanked_at'))
    await recordListEvent(tx, 'gift.changed', { giftId: id });
  await db
    .updateTable('direct_gifts')
    .set({ ...changes, id })
    .where('registry_id', '=', registry.id)
    .where('id', '=', id)
    .execute();
}

export async function deleteDirectGifts({ db, registry }: RegistryTx): Promise<void> {
  await db.deleteFrom('direct_gifts').where('registry_id', '=', registry.id).execute();
}

type Remindable = Pick<DirectGiftRow, 'id' | 'registry_id' | 'given_at'> & { event_date: string | null };

export function promisesToRemindOf(db: Db): Promise<Remindable[]> {
  return db
    .selectFrom('direct_gifts')
    .innerJoin('registries', 'registries.id', 'registry_id')
    .select(['direct_gifts.id', 'registry_id', 'given_at', 'event_date'])
    .where('link_state', '=', 'opened')
    .where('state', '=', 'expected')
    .execute();
}

/** Those whose gift has left the list, and whose guest can be written to. */
export function promisesToWarnOf(db: Db): Promise<Pick<DirectGiftRow, 'id' | 'registry_id'>[]> {
  return db
    .selectFrom('direct_gifts')
    .innerJoin('items', 'items.id', 'item_id')
    .select(['direct_gifts.id', 'direct_gifts.registry_id'])
    .where('link_state', 'in', ['opened', 'reminded'])
    .where('state', '=', 'expected')
    .where('archived_at', 'is not', null)
    .execute();
}
