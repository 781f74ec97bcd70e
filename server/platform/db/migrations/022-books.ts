import type { Db } from '../schema';
import { runStatements } from './statements';

const changes = `
alter table order_lines add column tax_cents integer;
alter table order_lines add column has_tax_refund integer not null default 0;
alter table gift_cards add column balance_read_at text;

create table card_spends (
  id integer primary key,
  card_id text not null references gift_cards (id),
  cents integer not null,
  read_at text not null
);
insert into card_spends (id, card_id, cents, read_at)
  select row_number() over (order by created_at, id), id, amount_cents - remaining_cents,
    coalesce((select value from kept_values where name = 'cards-checked-at' and value > created_at), created_at)
  from gift_cards where remaining_cents <> amount_cents;

create table closed_months (
  month text primary key,
  closed_at text not null,
  last_entry_id integer not null,
  last_spend_id integer not null,
  summary text not null,
  card_parts text not null,
  books bytea not null
);

alter table users add column marketing_since text;
alter table registries add column paid_cents integer not null default 0;
update registries set paid_cents = coalesce((
  select sum(amount_cents + units_value_cents) from ledger
  where registry_id = registries.id and type in ('purchase', 'return', 'contribution', 'reversal')
), 0);
create index registries_by_event
  on registries (coalesce(event_date, ''), id, type, end_date, closed_at, deleted_at, suspended_at, paid_cents);
create index registries_by_type
  on registries (type, coalesce(event_date, ''), id, end_date, closed_at, deleted_at, suspended_at, paid_cents);
create index registries_by_value on registries (paid_cents, id);
create index registries_deleted on registries (coalesce(event_date, ''), id) where deleted_at is not null`;

export function books(db: Db): Promise<void> {
  return runStatements(db, changes);
}
