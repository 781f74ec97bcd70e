import type { Db } from '../schema';
import { runStatements } from './statements';

const changes = `
alter table registries add column takes_money integer not null default 0;
alter table registries add column money_amounts text;
alter table checkouts add column guest_id text`;

export function quickGiving(db: Db): Promise<void> {
  return runStatements(db, changes);
}
