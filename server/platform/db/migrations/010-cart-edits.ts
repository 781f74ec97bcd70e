import type { Db } from '../schema';
import { runStatements } from './statements';

const changes = `
alter table checkouts add column store_line_ids text;
alter table checkouts add column first_cart text;
alter table checkouts add column was_put_back integer not null default 0;
alter table checkouts add column has_surplus integer not null default 0;
alter table line_places add column sends_on integer not null default 0`;

export function cartEdits(db: Db): Promise<void> {
  return runStatements(db, changes);
}
