import type { Db } from '../schema';
import { runStatements } from './statements';

export function restocking(db: Db): Promise<void> {
  return runStatements(
    db,
    `alter table line_places add column units_left_to_staff integer not null default 0;
    update line_places set units_left_to_staff = units_ever_exchanged where units_ever_exchanged > 0`,
  );
}
