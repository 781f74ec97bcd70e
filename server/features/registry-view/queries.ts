import type { Selectable } from 'kysely';
import type { Place } from '#shared/vocabulary';
import type { Db, Tables } from '#server/platform/db/schema';
import type { LineKey } from '../custody/queries';

export type GivenLine = Selectable<Tables['order_lines']> &
  Pick<Tables['orders'], 'payment_status' | 'giver_name' | 'giver_email' | 'wishes' | 'placed_at'> & {
    thanked_at: string | null;
  };

export interface GiftFilter {
  /** Only this gift. */
  line?: LineKey;
  /** Only gifts older than this one. */
  before?: LineKey;
  place?: Place;
  limit?: number;
}

/** Lines that were ever paid or are awaited, newest first. The owner's own orders are no gifts. */
export function givenLinesOf(
  db: Db,
  registryId: string,
  { line, before, place, limit }: GiftFilter,
): Promise<GivenLine[]> {
  let query = db
    .selectFrom('orders')
    .innerJoin('order_lines', 'order_lines.order_id', 'orders.id')
    .leftJoin('thank_yous', (join) =>
      join
        .onRef('thank_yous.order_id', '=', 'orders.id')
        .onRef('thank_yous.line_id', '=', 'order_lines.line_id'),
    )
    .selectAll('order_lines')
    .select(['payment_status', 'giver_name', 'giver_email', 'wishes', 'placed_at', 'thanked_at'])
    .where('orders.registry_id', '=', registryId)
    .where('is_own', '=', 0)
    .where('is_gift', '=', 1)
    .orderBy('orders.id', 'desc')
    .orderBy('order_lines.line_id', 'desc');
  if (line)
    query = query.where('orders.id', '=', line.order_id).where('order_lines.line_id', '=', line.line_id);
  if (before)
    query = query.where((eb) =>
      eb(eb.refTuple('orders.id', 'order_lines.line_id'), '<', eb.tuple(before.order_id, before.line_id)),
    );
  if (place)
    query = query.where((eb) =>
      eb.exists(
        eb
          .selectFrom('line_places')
          .select('line_places.line_id')
          .whereRef('line_places.order_id', '=', 'orders.id')
          .whereRef('line_places.line_id', '=', 'order_lines.line_id')
          .where(`line_places.${place}`, '>', 0),
      ),
    );
  return (limit ? query.limit(limit) : query).execute();
}

export async function countGifts(db: Db, registryId: string): Promise<{ total: number; unthanked: number }> {
  const { total, unthanked } = await db
    .selectFrom('orders')
    .innerJoin('order_lines', 'order_lines.order_id', 'orders.id')
    .leftJoin('thank_yous', (join) =>
      join
        .onRef('thank_yous.order_id', '=', 'orders.id')
        .onRef('thank_yous.line_id', '=', 'order_lines.line_id'),
    )
    .select((eb) => [
      eb.fn.sum('is_gift').as('total'),
      eb.fn.sum('stands_paid').filterWhere('thanked_at', 'is', null).as('unthanked'),
    ])
    .where('registry_id', '=', registryId)
    .where('is_own', '=', 0)
    .executeTakeFirstOrThrow();
  return { total: Number(total), unthanked: Number(unthanked) };
}

export function liveHolds(
  db: Db,
  registryId: string,
  now: string,
): Promise<{ visitor_id: string; hold_until: string }[]> {
  return db
    .selectFrom('checkouts')
    .select(['visitor_id', 'hold_until'])
    .where('registry_id', '=', registryId)
    .where('hold_until', '>', now)
    .execute();
}
