import type { Db } from '../schema';
import { runStatements } from './statements';

const changes = `
create table line_places (
  order_id integer not null,
  line_id integer not null,
  registry_id text not null references registries (id),
  item_id text not null references items (id),
  origin text,
  is_bulky integer not null,
  awaits_staff integer not null,
  units_ever_exchanged integer not null,
  held integer not null,
  requested integer not null,
  dispatched integer not null,
  exchanged integer not null,
  direct integer not null,
  elsewhere integer not null,
  unknown integer not null,
  primary key (order_id, line_id)
);
create index line_places_registry on line_places (registry_id);

insert into line_places
select order_id, order_line_id, registry_id, item_id, null, 0, 0, 0, 0, 0, 0, 0, 0, 0, sum(units)
from ledger where type in ('purchase', 'return')
group by order_id, order_line_id, registry_id, item_id;

create table deliveries (
  id text primary key,
  registry_id text not null references registries (id),
  method text not null,
  status text not null,
  recipient text,
  phone text,
  address text,
  not_before text,
  note text,
  is_automatic integer not null,
  due_on text not null,
  carrier text,
  tracking_number text,
  tracking_url text,
  requested_at text not null,
  dispatched_at text,
  recorded_at text
);
create index deliveries_registry on deliveries (registry_id);
create index deliveries_queue on deliveries (status, due_on, id);

create table delivery_lines (
  delivery_id text not null references deliveries (id),
  order_id integer not null,
  line_id integer not null,
  quantity integer not null,
  refunded_quantity integer not null,
  primary key (delivery_id, order_id, line_id)
);
create index delivery_lines_order on delivery_lines (order_id, line_id);

create table dispatches (
  order_id integer not null,
  line_id integer not null,
  reference text not null,
  quantity integer not null,
  carrier text,
  tracking_number text,
  tracking_url text,
  is_recorded integer not null,
  dispatched_at text not null,
  primary key (order_id, line_id, reference)
);

create index dispatches_reference on dispatches (reference);

create table closings (
  registry_id text primary key references registries (id),
  announced text not null,
  goods_due_at text,
  reminded integer not null
);

create table kept_contacts (
  registry_id text primary key references registries (id),
  name text not null,
  email text not null,
  email_confirmed integer not null,
  language text not null,
  gifts_address text,
  equipment_address text,
  keep_until text not null
);

create table item_quantities (
  item_id text not null references items (id),
  since text not null,
  quantity integer not null,
  primary key (item_id, since)
);
insert into item_quantities select id, created_at, quantity from items where archived_at is null;

create table completion_discounts (
  registry_id text not null references registries (id),
  user_id text not null references users (id),
  granted_at text not null,
  primary key (registry_id, user_id)
);
create index completion_discounts_user on completion_discounts (user_id);

create table old_code_checks (registry_id text primary key references registries (id));
insert into old_code_checks select id from registries;

alter table gift_cards add column code_style text not null default 'item';
alter table gift_cards add column is_for_whole_list integer not null default 0;
alter table gift_cards add column mail_waits integer not null default 0;

alter table checkouts add column completion text;
alter table orders add column is_disputed integer not null default 0;
alter table orders add column is_own integer not null default 0;
create index ledger_order_line on ledger (order_id, order_line_id);
drop index ledger_order;

alter table order_lines add column is_gift integer not null default 0;
alter table order_lines add column stands_paid integer not null default 0;
update order_lines set is_gift = 1
where order_id in (select id from orders where standing = 'awaitingPayment')
  or exists (select 1 from ledger where order_id = order_lines.order_id and order_line_id = line_id);
update order_lines set stands_paid = 1
where 0 < (
  select sum(units + amount_cents) from ledger
  where order_id = order_lines.order_id and order_line_id = line_id
    and type in ('purchase', 'return', 'contribution', 'reversal')
)`;

export function receiving(db: Db): Promise<void> {
  return runStatements(db, changes);
}
