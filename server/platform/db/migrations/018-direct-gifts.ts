import type { Db } from '../schema';
import { runStatements } from './statements';

const changes = `
alter table items add column link text;
alter table registries add column takes_transfers integer not null default 0;

create table direct_gifts (
  id text primary key,
  registry_id text not null references registries (id),
  number integer not null,
  form text not null,
  state text not null,
  item_id text references items (id),
  quantity integer not null,
  amount_cents integer not null,
  description text,
  giver_name text not null,
  giver_email text,
  guest_id text,
  wishes text,
  language text not null,
  visitor_id text,
  address_hash text,
  link_state text,
  given_at text not null,
  thanked_at text,
  unique (registry_id, number)
);
create index direct_gifts_of_items on direct_gifts (registry_id, form, state);
create index direct_gifts_to_remind on direct_gifts (link_state, state);

create table bank_accounts (
  id text primary key,
  registry_id text not null references registries (id),
  state text not null,
  iban text not null,
  holder text not null,
  author_id text not null,
  shows_at text,
  restored_to text
);
create index bank_accounts_registry on bank_accounts (registry_id)`;

export function directGifts(db: Db): Promise<void> {
  return runStatements(db, changes);
}
