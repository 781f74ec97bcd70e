import type { Db } from '../schema';
import { runStatements } from './statements';

const changes = `
create table branches (
  id text primary key,
  name text not null,
  address text not null,
  hours text not null,
  english_hours text,
  closed_at text
);
alter table users add column branch_id text references branches (id);
alter table till_sales add column branch_id text references branches (id);
alter table deliveries add column branch_id text references branches (id);
alter table deliveries add column more_tracking_numbers text;

create table started_lists (
  id text primary key,
  code_hash text not null unique,
  email text not null,
  language text not null,
  fields text not null,
  clerk_name text not null,
  expires_at text not null
);

create table staff_consents (
  registry_id text primary key references registries (id),
  given_at text not null
)`;

export function branches(db: Db): Promise<void> {
  return runStatements(db, changes);
}
