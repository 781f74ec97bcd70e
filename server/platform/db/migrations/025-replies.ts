import type { Db } from '../schema';
import { runStatements } from './statements';

const changes = `
alter table guests add column part_ids text;
alter table guests add column rsvp_details text;
alter table guests add column rsvp_invited integer;
alter table guests add column rsvp_sender text;
update guests set rsvp_invited = party_size where rsvp_party_size is not null;

create table guest_questions (registry_id text primary key references registries (id), questions text not null);

create table reply_links (
  registry_id text primary key references registries (id),
  token text not null unique,
  is_on integer not null,
  part_ids text,
  received integer not null,
  renewed_after integer not null
);

create table link_replies (
  id text primary key,
  registry_id text not null references registries (id),
  position integer not null,
  state text not null,
  guest_id text,
  content text,
  received_at text not null
);
create index link_replies_by_state on link_replies (registry_id, state, position)`;

export function replies(db: Db): Promise<void> {
  return runStatements(db, changes);
}
