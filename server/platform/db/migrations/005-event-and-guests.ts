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
alter table guests add column rsvp_by_owner integer not null default 0`;

export function eventAndGuests(db: Db): Promise<void> {
  return runStatements(db, changes);
}
