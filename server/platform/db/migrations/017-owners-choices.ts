import type { Db } from '../schema';
import { runStatements } from './statements';

const changes = `
alter table registries add column welcome_translation text;
alter table items add column name_translation text;
alter table items add column has_changed_kind integer not null default 0;
alter table users add column gift_mails text not null default 'each';

create table digest_gifts (
  user_id text not null references users (id),
  order_id integer not null,
  registry_id text not null references registries (id),
  given text not null,
  due_at text not null,
  primary key (user_id, order_id)
)`;

export function ownersChoices(db: Db): Promise<void> {
  return runStatements(db, changes);
}
