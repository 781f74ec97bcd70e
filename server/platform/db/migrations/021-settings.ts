import type { Db } from '../schema';
import { runStatements } from './statements';

const changes = `
create table setting_changes (
  id integer primary key,
  name text not null,
  value text not null,
  value_before text not null,
  staff_id text not null references users (id),
  changed_at text not null
);

create table site_pictures (
  id text primary key,
  picture bytea not null,
  created_at text not null
)`;

export function settings(db: Db): Promise<void> {
  return runStatements(db, changes);
}
