import type { Db } from '../schema';
import { runStatements } from './statements';

const schema = `
create table kept_values (name text primary key, value text not null);

create table jobs (
  id text primary key,
  kind text not null,
  payload text not null,
  key text,
  waiting_key text unique,
  run_at text not null,
  attempts integer not null,
  lease_until text,
  last_error text,
  dead_at text,
  created_at text not null
);
create index jobs_due on jobs (run_at) where dead_at is null;
create index jobs_key on jobs (key, lease_until);

create table flags (
  key text primary key,
  kind text not null,
  message text not null,
  raised_at text not null,
  resolved_at text,
  dismissed integer not null
);

create table rate_counts (key_hash text primary key, hits integer not null, resets_at text not null);

create table users (
  id text primary key,
  email text not null unique,
  first_name text not null,
  last_name text not null,
  phone text,
  password_hash text not null,
  language text not null,
  email_confirmed_at text,
  pending_email text,
  created_at text not null,
  deleted_at text
);

create table sessions (
  id_hash text primary key,
  user_id text references users (id),
  data text not null,
  expires_at text not null
);
create index sessions_user on sessions (user_id);

create table replies (
  key_hash text primary key,
  user_id text not null references users (id),
  request_hash text not null,
  body text,
  expires_at text not null
);

create table api_tokens (
  token_hash text primary key,
  user_id text not null references users (id),
  expires_at text not null
);
create index api_tokens_user on api_tokens (user_id);

create table account_codes (
  code_hash text primary key,
  user_id text not null references users (id),
  purpose text not null,
  email text not null,
  created_at text not null,
  expires_at text not null
);
create index account_codes_user on account_codes (user_id);

create table known_offers (key text primary key, offer text not null, listed integer not null);

create table registries (
  id text primary key,
  version integer not null,
  slug text not null,
  type text not null,
  name text not null,
  owner_name text not null,
  owner_surname text not null,
  partner_name text,
  partner_surname text,
  message text,
  welcome_text text,
  photo_tag text,
  guest_count integer not null,
  event_date text,
  end_date text,
  end_date_chosen integer not null,
  reminded_for text,
  privacy text not null,
  searchable integer not null,
  delivery text,
  home_address text,
  gifts_address text,
  equipment_address text,
  created_at text not null,
  closed_at text,
  suspended_at text,
  suspension_reason text,
  deleted_at text
);

create table registry_owners (
  registry_id text not null references registries (id),
  user_id text not null references users (id),
  role text not null,
  primary key (registry_id, user_id)
);
create index registry_owners_user on registry_owners (user_id);

create table registry_slugs (slug text primary key, registry_id text not null references registries (id));
create index registry_slugs_registry on registry_slugs (registry_id);

create table registry_photos (
  registry_id text primary key references registries (id),
  thumbnail bytea not null,
  large bytea not null
);

create table owner_invitations (
  registry_id text primary key references registries (id),
  email text not null,
  code_hash text not null unique,
  expires_at text not null
);

create table registry_keys (
  id text primary key,
  registry_id text not null references registries (id),
  created_by text not null references users (id),
  key_hash text not null unique,
  name text not null,
  created_at text not null
);
create index registry_keys_registry on registry_keys (registry_id);

create table items (
  id text primary key,
  registry_id text not null references registries (id),
  identity text not null,
  position integer not null,
  kind text not null,
  product_id integer not null,
  variant_id integer,
  options text not null,
  quantity integer not null check (quantity > 0),
  own_price_cents integer,
  frozen_target_cents integer,
  received_elsewhere integer not null,
  most_wanted integer not null,
  note text,
  created_at text not null,
  archived_at text,
  unique (registry_id, identity)
);

create table search_terms (
  term text not null,
  field text not null,
  registry_id text not null references registries (id),
  primary key (term, field, registry_id)
);
create index search_terms_registry on search_terms (registry_id, term, field);

create table guests (
  id text primary key,
  registry_id text not null references registries (id),
  position integer not null,
  name text not null,
  email text,
  phone text,
  party_size integer not null,
  language text not null,
  token text not null unique,
  status text not null,
  invited_by text references users (id),
  rsvp_party_size integer,
  rsvp_note text,
  unique (registry_id, email)
);

create table invitation_designs (
  registry_id text primary key references registries (id),
  fields text,
  background bytea,
  background_tag text
);

create table suppressions (address_hash text primary key, created_at text not null);

create table sending_usage (
  user_id text not null references users (id),
  channel text not null,
  messages integer not null,
  sent_at text not null
);
create index sending_usage_user on sending_usage (user_id);

create table gift_cards (
  id text primary key,
  registry_id text not null references registries (id),
  item_id text not null references items (id),
  number integer not null,
  code text not null unique,
  amount_cents integer not null,
  collected_by text not null references users (id),
  swept integer not null,
  created_at text not null,
  issued_at text,
  redeemed_at text,
  unique (item_id, number)
);
create index gift_cards_registry on gift_cards (registry_id);

create table ledger (
  id serial primary key,
  registry_id text not null references registries (id),
  item_id text not null references items (id),
  type text not null,
  units integer not null,
  units_value_cents integer not null,
  amount_cents integer not null,
  order_id integer,
  order_line_id integer,
  card_id text references gift_cards (id),
  note text,
  created_at text not null
);
create index ledger_registry on ledger (registry_id, item_id);
create index ledger_order on ledger (order_id);

create table checkouts (
  id text primary key,
  registry_id text references registries (id),
  visitor_id text not null,
  idempotency_hash text unique,
  request_hash text not null,
  language text not null,
  cart text not null,
  total_cents integer not null,
  giver_name text,
  wishes text,
  state text not null,
  store_cart_id text unique,
  hold_until text not null,
  created_at text not null
);
create index checkouts_holds on checkouts (registry_id, hold_until);
create index checkouts_visitor on checkouts (visitor_id, hold_until);

create table checkout_lines (
  checkout_id text not null references checkouts (id),
  item_id text not null references items (id),
  units integer not null,
  amount_cents integer not null,
  reference text,
  primary key (checkout_id, item_id)
);

create table orders (
  id integer primary key,
  checkout_id text not null references checkouts (id),
  registry_id text references registries (id),
  standing text not null,
  giver_name text,
  giver_email text,
  wishes text,
  placed_at text not null,
  modified_at text not null
);
create index orders_checkout on orders (checkout_id);
create index orders_registry on orders (registry_id);

create table order_lines (
  order_id integer not null references orders (id),
  line_id integer not null,
  item_id text not null references items (id),
  quantity integer not null,
  total_cents integer not null,
  primary key (order_id, line_id)
);

create table thank_yous (
  order_id integer not null references orders (id),
  line_id integer not null,
  thanked_at text not null,
  primary key (order_id, line_id)
)`;

export function initialSchema(db: Db): Promise<void> {
  return runStatements(db, schema);
}
