import type { Db } from '../schema';
import { runStatements } from './statements';

const changes = `
create table thanks_groups (
  registry_id text not null references registries (id),
  gift_id text not null,
  lead_gift_id text not null,
  primary key (registry_id, gift_id)
)`;

export function thanksGroups(db: Db): Promise<void> {
  return runStatements(db, changes);
}
