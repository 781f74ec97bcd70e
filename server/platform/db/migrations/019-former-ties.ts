import type { Db } from '../schema';
import { runStatements } from './statements';

const changes = `
create table former_emails (
  user_id text not null references users (id),
  email text not null,
  primary key (user_id, email)
);

create table removed_owners (
  user_id text not null references users (id),
  registry_id text not null references registries (id),
  primary key (user_id, registry_id)
)`;

export function formerTies(db: Db): Promise<void> {
  return runStatements(db, changes);
}
