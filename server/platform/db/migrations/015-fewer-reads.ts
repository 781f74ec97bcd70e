import type { Db } from '../schema';
import { runStatements } from './statements';

const changes = `
alter table orders add column store_version text;
alter table checkouts add column own_edits text;
create table refund_notices (
  order_id integer primary key,
  refund_id integer not null
)`;

export function fewerReads(db: Db): Promise<void> {
  return runStatements(db, changes);
}
