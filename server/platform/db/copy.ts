import { sql } from 'kysely';
import { inSnapshot, isPostgres } from './open';
import type { Db, Tables } from './schema';

type Table = keyof Tables;
type Row = Record<string, unknown>;

/** Each after those that it refers to. As a record, so that a table left out does not compile. */
const inOrder: Record<Table, null> = {
  kept_values: null,
  jobs: null,
  flags: null,
  rate_counts: null,
  branches: null,
  partners: null,
  partner_secrets: null,
  feed_events: null,
  partner_events: null,
  users: null,
  setting_changes: null,
  site_pictures: null,
  sessions: null,
  replies: null,
  api_tokens: null,
  account_codes: null,
  address_proofs: null,
  known_offers: null,
  registries: null,
  registry_owners: null,
  removed_owners: null,
  former_emails: null,
  registry_slugs: null,
  registry_photos: null,
  registry_keys: null,
  authorization_codes: null,
  owner_invitations: null,
  items: null,
  item_pictures: null,
  bank_accounts: null,
  direct_gifts: null,
  search_terms: null,
  guests: null,
  guest_questions: null,
  reply_links: null,
  link_replies: null,
  invitation_designs: null,
  events: null,
  share_failures: null,
  thanks_wordings: null,
  thanks_mails: null,
  thanks_groups: null,
  suppressions: null,
  sending_usage: null,
  gift_cards: null,
  card_spends: null,
  ledger: null,
  closed_months: null,
  checkouts: null,
  checkout_lines: null,
  orders: null,
  order_lines: null,
  thank_yous: null,
  digest_gifts: null,
  refund_reviews: null,
  refund_notices: null,
  line_places: null,
  deliveries: null,
  delivery_lines: null,
  dispatches: null,
  closings: null,
  kept_contacts: null,
  item_quantities: null,
  completion_discounts: null,
  old_code_checks: null,
  second_factors: null,
  staff_sessions: null,
  staff_actions: null,
  staff_notes: null,
  till_sales: null,
  started_lists: null,
  staff_consents: null,
  abuse_reports: null,
};
export const tables = Object.keys(inOrder) as Table[];

/** Few, because a row can hold a photo. */
const batchSize = 100;

async function* batchesOf(snapshot: Db, table: Table): AsyncGenerator<Row[]> {
  if (isPostgres(snapshot)) {
    await sql`declare copied cursor for select * from ${sql.table(table)}`.execute(snapshot);
    for (;;) {
      const { rows } = await sql<Row>`fetch ${sql.lit(batchSize)} from copied`.execute(snapshot);
      if (rows.length === 0) break;
      yield rows;
    }
    await sql`close copied`.execute(snapshot);
    return;
  }
  const batch: Row[] = [];
  for await (const row of snapshot.selectFrom(table).selectAll().stream())
    if (batch.push(row) === batchSize) yield batch.splice(0);
  if (batch.length > 0) yield batch;
}

/** Replaces the named tables' rows, and answers with how many it copied. Both sides must be in a transaction. */
export async function copyTables(snapshot: Db, trx: Db, names: Table[]): Promise<number> {
  for (const table of names.toReversed()) await trx.deleteFrom(table).execute();
  let copied = 0;
  for (const table of names) {
    for await (const rows of batchesOf(snapshot, table)) {
      await trx.insertInto(table).values(rows).execute();
      copied += rows.length;
    }
  }
  return copied;
}

/** Replaces all of `to` with one moment of `from`, or changes nothing. Both must be migrated. Answers with the rows copied. */
export function copyDatabase(from: Db, to: Db): Promise<number> {
  return inSnapshot(from, (snapshot) =>
    // eslint-disable-next-line doro/no-outer-context -- It is another database.
    to.transaction().execute(async (trx) => {
      const copied = await copyTables(snapshot, trx, tables);
      if (isPostgres(trx))
        await sql`select setval(pg_get_serial_sequence('ledger', 'id'), max(id)) from ledger`.execute(trx);
      return copied;
    }),
  );
}

export async function hasAccounts(db: Db): Promise<boolean> {
  return (await db.selectFrom('users').select('id').limit(1).executeTakeFirst()) !== undefined;
}
