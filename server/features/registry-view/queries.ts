import type { Db, Tables } from '#server/platform/db/schema';
import type { RegistryTx } from '../registries/queries';

export type GivenLine = Tables['order_lines'] &
  Pick<Tables['orders'], 'standing' | 'giver_name' | 'giver_email' | 'wishes' | 'placed_at'> & {
    thanked_at: string | null;
  };

/** Newest first. */
export function givenLinesOf(db: Db, registryId: string): Promise<GivenLine[]> {
  return db
    .selectFrom('orders')
    .innerJoin('order_lines', 'order_lines.order_id', 'orders.id')
    .leftJoin('thank_yous', (join) =>
      join
        .onRef('thank_yous.order_id', '=', 'orders.id')
        .onRef('thank_yous.line_id', '=', 'order_lines.line_id'),
    )
    .selectAll('order_lines')
    .select(['standing', 'giver_name', 'giver_email', 'wishes', 'placed_at', 'thanked_at'])
    .where('registry_id', '=', registryId)
    .orderBy('orders.id', 'desc')
    .orderBy('order_lines.line_id', 'desc')
    .execute();
}

export async function setThanked(
  { db }: RegistryTx,
  orderId: number,
  lineId: number,
  thankedAt: string | null,
): Promise<void> {
  await db.deleteFrom('thank_yous').where('order_id', '=', orderId).where('line_id', '=', lineId).execute();
  if (thankedAt)
    await db
      .insertInto('thank_yous')
      .values({ order_id: orderId, line_id: lineId, thanked_at: thankedAt })
      .execute();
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
