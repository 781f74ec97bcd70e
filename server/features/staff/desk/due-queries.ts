import type { Db } from '#server/platform/db/schema';
import { type DeliveryRow, openStatuses } from '../../custody/delivery-queries';
import { chunkSize, inChunks } from '../chunks';

/** Deliveries that have not left, and whose first possible day is `day` or earlier. */
export async function countDueBy(db: Db, day: string): Promise<number> {
  const { count } = await db
    .selectFrom('deliveries')
    .select((eb) => eb.fn.countAll().as('count'))
    .where('status', 'in', openStatuses)
    .where('due_on', '<=', day)
    .executeTakeFirstOrThrow();
  return Number(count);
}

type Parcel = DeliveryRow & { list_number: number; units: number | null };

/** Those that a courier can take today. A suspended list's cannot leave, and the reader's own are a colleague's work. */
export const scanParcels = (db: Db, today: string, readerId: string): AsyncGenerator<Parcel[]> =>
  inChunks<Parcel>((last) =>
    db
      .selectFrom('deliveries')
      .innerJoin('registries', 'registries.id', 'registry_id')
      .selectAll('deliveries')
      .select((eb) => [
        'list_number',
        eb
          .selectFrom('delivery_lines')
          .select((inner) => inner.fn.sum<number>('quantity').as('units'))
          .whereRef('delivery_id', '=', 'deliveries.id')
          .as('units'),
      ])
      .where('status', 'in', openStatuses)
      .where('method', '=', 'address')
      .where('due_on', '<=', today)
      .where('suspended_at', 'is', null)
      .where('registry_id', 'not in', (eb) =>
        eb.selectFrom('registry_owners').select('registry_id').where('user_id', '=', readerId),
      )
      .where((eb) =>
        eb(eb.refTuple('due_on', 'deliveries.id'), '>', eb.tuple(last?.due_on ?? '', last?.id ?? '')),
      )
      .orderBy('due_on')
      .orderBy('deliveries.id')
      .limit(chunkSize)
      .execute(),
  );
