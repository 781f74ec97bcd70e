import type { Db } from '../schema';
import { runStatements } from './statements';

// A checkout names its partner and key without a reference, since its mark can bring it back after a restore has forgotten them.
const changes = `
create table partners (
  id text primary key,
  name text not null,
  origins text not null,
  redirect_uris text not null,
  webhook_url text,
  switched_off_at text,
  created_at text not null
);
create table partner_secrets (
  secret_hash text primary key,
  partner_id text not null references partners (id),
  webhook_secret text not null,
  expires_at text
);
alter table checkouts add column partner_id text;
alter table checkouts add column key_id text;
alter table checkouts add column reference text;
alter table checkouts add column return_url text;
alter table registry_keys add column partner_id text references partners (id);

create table authorization_codes (
  code_hash text primary key,
  partner_id text not null references partners (id),
  registry_id text not null references registries (id),
  user_id text not null references users (id),
  redirect_uri text not null,
  challenge text not null,
  key_id text,
  expires_at text not null
);

create table feed_events (
  number integer primary key,
  id text not null unique,
  type text not null,
  at text not null,
  registry_id text,
  reader text,
  data text not null,
  personal text
);
create index feed_events_by_registry on feed_events (registry_id, number);

create table partner_events (
  partner_id text not null references partners (id),
  event_number integer not null references feed_events (number),
  connected_id text,
  due_at text,
  attempts integer not null,
  attempted_at text,
  outcome text,
  status integer,
  primary key (partner_id, event_number)
);
create index partner_events_by_event on partner_events (event_number);
create index partner_events_due on partner_events (partner_id, due_at) where due_at is not null;
create index partner_events_attempted on partner_events (partner_id, attempted_at)`;

export function partners(db: Db): Promise<void> {
  return runStatements(db, changes);
}
