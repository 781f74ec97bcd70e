import type { Db } from '../schema';
import { runStatements } from './statements';

const changes = `
alter table guests add column group_name text;
alter table guests add column table_name text;
alter table guests add column notes text;
alter table guests add column children integer not null default 0;
alter table guests add column opened_in text;
alter table guests add column handed_over_at text;
alter table guests add column reminded_at text;
alter table guests add column rsvp_diet text;
alter table guests add column rsvp_by_owner integer not null default 0;
alter table guests add column told_of text;
update guests set told_of = (select coalesce(event_date, '') from registries where registries.id = registry_id)
where status = 'sent' or rsvp_party_size is not null;
update guests set rsvp_party_size = party_size where rsvp_party_size > party_size;

alter table invitation_designs add column registry_name text;
insert into invitation_designs (registry_id)
select id from registries where id not in (select registry_id from invitation_designs);
update invitation_designs set registry_name = case when fields is null then ''
else (select name from registries where registries.id = registry_id) end;

alter table registries add column shows_programme integer not null default 0;

create table events (registry_id text primary key references registries (id), fields text not null);

create table share_failures (
  registry_id text not null references registries (id),
  recipient text not null,
  failed_at text not null,
  primary key (registry_id, recipient)
);

create table thanks_wordings (registry_id text primary key references registries (id), texts text not null);

create table thanks_mails (
  registry_id text not null references registries (id),
  gift_id text not null,
  status text not null,
  primary key (registry_id, gift_id)
)`;

export function eventAndGuests(db: Db): Promise<void> {
  return runStatements(db, changes);
}
