import type { Db } from '../schema';
import { runStatements } from './statements';

const changes = `
alter table items add column fund_name text;
alter table items add column fund_target_cents integer;
alter table items add column picture_tag text;

create table item_pictures (
  item_id text primary key references items (id),
  registry_id text not null references registries (id),
  picture bytea not null
);
create index item_pictures_registry on item_pictures (registry_id)`;

export function funds(db: Db): Promise<void> {
  return runStatements(db, changes);
}
