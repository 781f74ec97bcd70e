import { sql } from 'kysely';
import type { RegistryType } from '#shared/vocabulary';
import type { Db, Tables } from '#server/platform/db/schema';
import type { Tx } from '#server/platform/transaction';
import type { PlaceRow } from '../../custody/queries';
import type { CardRow, Entry } from '../../gift-money/queries';
import { withKind } from '../../registries/items/kinds';
import type { ItemRow } from '../../registries/items/queries';
import type { RegistryRow } from '../../registries/queries';
import { chunkSize, inChunks } from '../chunks';
import type { TaxedLine } from './vat';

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

/** A card's place in its list. The first release numbered each gift's cards from 1, so `number` can repeat. */
const cardPlace = sql<number>`case when gift_cards.id is not null then (
  select cast(count(*) as integer) from gift_cards as older
  where older.registry_id = gift_cards.registry_id
    and (older.created_at, older.number, older.id) <= (gift_cards.created_at, gift_cards.number, gift_cards.id)
) end`;

export type ReportEntry = Entry &
  TaxedLine &
  Pick<ItemRow, 'product_id' | 'variant_id'> & {
    event_type: RegistryType;
    store_cart_id: string | null;
    completion: string | null;
    placed_at: string | null;
    card_cents: number | null;
    payment_status: string | null;
    refunded_cents: number | null;
    list_number: number;
    has_tax_refund: number | null;
    card_number: number | null;
    receipt: string | null;
    branch: string | null;
    partner: string | null;
  };

export const scanLedger = (db: Db): AsyncGenerator<ReportEntry[]> =>
  inChunks<ReportEntry>((last) =>
    db
      .selectFrom('ledger')
      .innerJoin('registries', 'registries.id', 'ledger.registry_id')
      .innerJoin('items', 'items.id', 'ledger.item_id')
      .leftJoin('orders', 'orders.id', 'ledger.order_id')
      .leftJoin('checkouts', 'checkouts.id', 'orders.checkout_id')
      .leftJoin('order_lines', (join) =>
        join.onRef('order_lines.order_id', '=', 'ledger.order_id').onRef('line_id', '=', 'order_line_id'),
      )
      .leftJoin('till_sales', 'till_sales.checkout_id', 'checkouts.id')
      .leftJoin('branches', 'branches.id', 'till_sales.branch_id')
      .leftJoin('partners', 'partners.id', 'checkouts.partner_id')
      .leftJoin('gift_cards', 'gift_cards.id', 'card_id')
      .selectAll('ledger')
      .select(['registries.type as event_type', 'product_id', 'variant_id', 'store_cart_id', 'completion'])
      .select(['placed_at', 'card_cents', 'list_number', 'receipt', cardPlace.as('card_number')])
      .select(['payment_status', 'refunded_cents'])
      .select([
        'order_lines.quantity',
        'order_lines.total_cents',
        'tax_cents',
        'has_tax_refund',
        'branches.name as branch',
        'partners.name as partner',
      ])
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
      // A product that the till sold off the list was archived as it was made, and never listed.
      .where((eb) => eb.or([eb('archived_at', 'is', null), eb('archived_at', '!=', eb.ref('created_at'))]))
      .orderBy('created_at')
      .orderBy('id')
      .limit(chunkSize)
      .execute()
      .then((rows) => rows.map(withKind)),
  );

type KeptLine = Pick<PlaceRow, 'order_id' | 'line_id' | 'units_ever_exchanged'> & {
  quantity: number;
  total_cents: number;
  dispatched: number | null;
};

/** The lines that came to the shop, with the units that had left it before `end`. */
export const scanKeptLines = (db: Db, end: string): AsyncGenerator<KeptLine[]> =>
  inChunks<KeptLine>((last) =>
    db
      .selectFrom('line_places as place')
      .innerJoin('order_lines as line', (join) =>
        join.onRef('line.order_id', '=', 'place.order_id').onRef('line.line_id', '=', 'place.line_id'),
      )
      .select(['place.order_id', 'place.line_id', 'units_ever_exchanged', 'line.quantity', 'total_cents'])
      .select((eb) =>
        eb
          .selectFrom('dispatches')
          .select((inner) => inner.fn.sum<number>('dispatches.quantity').as('units'))
          .whereRef('dispatches.order_id', '=', 'place.order_id')
          .whereRef('dispatches.line_id', '=', 'place.line_id')
          .where('dispatched_at', '<', end)
          .as('dispatched'),
      )
      .where('origin', '=', 'held')
      .where((eb) =>
        eb(
          eb.refTuple('place.order_id', 'place.line_id'),
          '>',
          eb.tuple(last?.order_id ?? 0, last?.line_id ?? 0),
        ),
      )
      .orderBy('place.order_id')
      .orderBy('place.line_id')
      .limit(chunkSize)
      .execute(),
  );

type ListedCard = Pick<CardRow, 'id' | 'number' | 'created_at' | 'balance_read_at'> & { list_number: number };

export const scanCards = (db: Db): AsyncGenerator<ListedCard[]> =>
  inChunks<ListedCard>((last) =>
    db
      .selectFrom('gift_cards')
      .innerJoin('registries', 'registries.id', 'registry_id')
      .select([
        'gift_cards.id',
        cardPlace.as('number'),
        'gift_cards.created_at',
        'balance_read_at',
        'list_number',
      ])
      .where('gift_cards.id', '>', last?.id ?? '')
      .orderBy('gift_cards.id')
      .limit(chunkSize)
      .execute(),
  );

type Spend = Tables['card_spends'] & { number: number; list_number: number };

export const scanSpends = (db: Db): AsyncGenerator<Spend[]> =>
  inChunks<Spend>((last) =>
    db
      .selectFrom('card_spends')
      .innerJoin('gift_cards', 'gift_cards.id', 'card_id')
      .innerJoin('registries', 'registries.id', 'registry_id')
      .selectAll('card_spends')
      .select([cardPlace.as('number'), 'list_number'])
      .where('card_spends.id', '>', last?.id ?? 0)
      .orderBy('card_spends.id')
      .limit(chunkSize)
      .execute(),
  );

export type Closure = Omit<Tables['closed_months'], 'books' | 'card_parts'> & {
  cardParts: [entryId: number, cents: number][];
};

/** Oldest first. The months before the first had nothing in them, and count as closed with it. */
export async function closuresOf(db: Db): Promise<Closure[]> {
  const rows = await db
    .selectFrom('closed_months')
    .select(['month', 'closed_at', 'last_entry_id', 'last_spend_id', 'summary', 'card_parts'])
    .orderBy('month')
    .execute();
  return rows.map(({ card_parts, ...row }) => ({
    ...row,
    cardParts: JSON.parse(card_parts) as Closure['cardParts'],
  }));
}

export async function closedBooksOf(db: Db, month: string): Promise<Buffer | undefined> {
  return (await db.selectFrom('closed_months').select('books').where('month', '=', month).executeTakeFirst())
    ?.books;
}

export async function insertClosedMonth({ db }: Tx, row: Tables['closed_months']): Promise<void> {
  await db.insertInto('closed_months').values(row).execute();
}

/** After an upgrade, old orders wait their turn to be read for their VAT. One that keeps failing does not count. */
export async function isRereadingOrders(db: Db): Promise<boolean> {
  const waiting = db.selectFrom('jobs').select('id').where('kind', '=', 'reread-order');
  return (await waiting.where('last_error', 'is', null).limit(1).executeTakeFirst()) !== undefined;
}

export async function lastIdsOf(db: Db): Promise<Pick<Closure, 'last_entry_id' | 'last_spend_id'>> {
  const lastOf = async (table: 'ledger' | 'card_spends'): Promise<number> =>
    (await db.selectFrom(table).select('id').orderBy('id', 'desc').limit(1).executeTakeFirst())?.id ?? 0;
  return { last_entry_id: await lastOf('ledger'), last_spend_id: await lastOf('card_spends') };
}

/** No list and no row of the books is older. An attached order can be older than every list. */
export async function firstInstantOf(db: Db): Promise<string | undefined> {
  const firsts = await db
    .selectNoFrom((eb) => [
      eb
        .selectFrom('registries')
        .select((inner) => inner.fn.min('created_at').as('at'))
        .as('list'),
      eb
        .selectFrom('orders')
        .select((inner) => inner.fn.min('placed_at').as('at'))
        .as('placed'),
      eb
        .selectFrom('ledger')
        .select((inner) => inner.fn.min('created_at').as('at'))
        .as('entry'),
    ])
    .executeTakeFirstOrThrow();
  return Object.values(firsts)
    .filter((instant) => instant !== null)
    .sort()[0];
}
