import type { Db } from '../schema';
import { runStatements } from './statements';

const changes = `
alter table checkouts add column hold_limit text;
alter table checkouts add column payable_until text;
alter table checkouts add column released_at text;
alter table checkouts add column ended_as text;
alter table checkouts add column address_hash text;
alter table checkouts add column destinations text;

alter table orders add column total_cents integer;
alter table orders add column refunded_cents integer;
alter table order_lines add column ship_to text;

create table refund_reviews (
  order_id integer primary key,
  registry_id text not null references registries (id),
  refunded_cents integer
);
create index refund_reviews_registry on refund_reviews (registry_id)`;

export function onePayment(db: Db): Promise<void> {
  return runStatements(db, changes);
}
