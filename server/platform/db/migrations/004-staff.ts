import type { Db } from '../schema';
import { runStatements } from './statements';

const changes = `
alter table users add column staff_role text;
create index users_staff on users (staff_role) where staff_role is not null;
create index users_phone on users (phone);
create index orders_giver_email on orders (lower(giver_email));

alter table registries add column list_number integer not null default 0;
update registries set list_number = numbered.number
from (select id, 100000 + row_number() over (order by created_at, id) as number from registries) as numbered
where numbered.id = registries.id;
create unique index registries_list_number on registries (list_number);
create index registries_suspended on registries (suspended_at) where suspended_at is not null;
create index items_created on items (created_at, id);

alter table gift_cards add column remaining_cents integer;

create table second_factors (
  user_id text primary key references users (id),
  secret text not null,
  last_step integer,
  recovery_hashes text not null
);

create table staff_sessions (
  credential_hash text primary key,
  user_id text not null references users (id),
  expires_at text not null
);

create table staff_actions (
  id integer primary key,
  at text not null,
  staff_id text,
  staff_name text,
  action text not null,
  registry_id text references registries (id),
  detail text
);
create index staff_actions_registry on staff_actions (registry_id, id);
create index staff_actions_staff on staff_actions (staff_id, id);

create table staff_notes (
  id text primary key,
  registry_id text not null references registries (id),
  author text not null,
  text text not null,
  at text not null
);
create index staff_notes_registry on staff_notes (registry_id);

create table till_sales (
  checkout_id text primary key references checkouts (id),
  registry_id text not null references registries (id),
  receipt text not null,
  clerk_name text not null,
  sold_at text not null,
  sending_until text not null,
  checked_at text
);
create index till_sales_unchecked on till_sales (registry_id) where checked_at is null;

create table abuse_reports (
  registry_id text not null references registries (id),
  reporter_hash text not null,
  reason text not null,
  details text,
  at text not null,
  primary key (registry_id, reporter_hash)
)`;

export function staff(db: Db): Promise<void> {
  return runStatements(db, changes);
}
