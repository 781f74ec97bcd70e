import type { Db } from '../schema';
import { runStatements } from './statements';

const changes = `
alter table checkouts add column dismissed_as text;
alter table checkouts add column returned_to text;
update checkouts set dismissed_as = state where state in ('paid', 'expired')`;

export function checkoutsInView(db: Db): Promise<void> {
  return runStatements(db, changes);
}
