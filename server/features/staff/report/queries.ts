import { setImmediate as breathe } from 'node:timers/promises';
import type { RegistryType } from '#shared/vocabulary';
import type { Db } from '#server/platform/db/schema';
import type { PlaceRow } from '../../custody/queries';
import type { CardRow, Entry } from '../../gift-money/queries';
import { withKind } from '../../registries/items/kinds';
import type { ItemRow } from '../../registries/items/queries';
import type { RegistryRow } from '../../registries/queries';

const chunkSize = 250;

/** Reads a large table a few rows at a time, and lets other requests in between: SQLite runs on the one thread that serves them. */
async function* inChunks<Row>(read: (last: Row | undefined) => Promise<Row[]>): AsyncGenerator<Row[]> {
  for (let rows = await read(undefined); rows.length > 0; rows = await read(rows.at(-1))) {
    yield rows;
    await breathe();
  }
}

export type ListLife = Pick<RegistryRow, 'id' | 'created_at' | 'closed_at' | 'deleted_at' | 'end_date'>;

export const scanRegistries = (db: Db): AsyncGenerator<ListLife[]> =>
  inChunks<ListLife>((last) =>
    db
      .selectFrom('registries')
      .select(['id', 'created_at', 'closed_at', 'deleted_at', 'end_date'])
      .where('id', '>', last?.id ?? '')
      .orderBy('id')
      .limit(chunkSize)
      .execute(),
  );

export type ReportEntry = Entry &
  Pick<ItemRow, 'product_id' | 'variant_id'> & {
    event_type: RegistryType;
    store_cart_id: string | null;
    completion: string | null;
    placed_at: string | null;
    card_cents: number | null;
  };

export const scanLedger = (db: Db): AsyncGenerator<ReportEntry[]> =>
  inChunks<ReportEntry>((last) =>
    db
      .selectFrom('ledger')
      .innerJoin('registries', 'registries.id', 'ledger.registry_id')
      .innerJoin('items', 'items.id', 'item_id')
      .leftJoin('orders', 'orders.id', 'order_id')
      .leftJoin('checkouts', 'checkouts.id', 'checkout_id')
      .selectAll('ledger')
      .select(['registries.type as event_type', 'product_id', 'variant_id', 'store_cart_id', 'completion'])
      .select(['placed_at', 'card_cents'])
      .where('ledger.id', '>', last?.id ?? 0)
      .orderBy('ledger.id')
      .limit(chunkSize)
      .execute(),
  );

type Listed = Pick<ItemRow, 'id' | 'created_at' | 'kind' | 'product_id' | 'variant_id'>;

export const scanItemsAdded = (db: Db, since: string, until: string): AsyncGenerator<Listed[]> =>
  inChunks<Listed>((last) =>
    db
      .selectFrom('items')
      .select(['id', 'created_at', 'kind', 'fund_name', 'product_id', 'variant_id'])
      .where((eb) =>
        eb(eb.refTuple('created_at', 'id'), '>', eb.tuple(last?.created_at ?? since, last?.id ?? '')),
      )
      .where('created_at', '<', until)
      .orderBy('created_at')
      .orderBy('id')
      .limit(chunkSize)
      .execute()
      .then((rows) => rows.map(withKind)),
  );

export const scanPlaces = (db: Db): AsyncGenerator<PlaceRow[]> =>
  inChunks<PlaceRow>((last) =>
    db
      .selectFrom('line_places')
      .selectAll()
      .where((eb) =>
        eb(eb.refTuple('order_id', 'line_id'), '>', eb.tuple(last?.order_id ?? 0, last?.line_id ?? 0)),
      )
      .orderBy('order_id')
      .orderBy('line_id')
      .limit(chunkSize)
      .execute(),
  );

export const scanCards = (db: Db): AsyncGenerator<CardRow[]> =>
  inChunks<CardRow>((last) =>
    db
      .selectFrom('gift_cards')
      .selectAll()
      .where('id', '>', last?.id ?? '')
      .orderBy('id')
      .limit(chunkSize)
      .execute(),
  );
