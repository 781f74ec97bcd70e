import type { Db } from '../schema';
import { runStatements } from './statements';

const changes = `
create table address_proofs (
  id_hash text primary key,
  email text not null,
  sign_up text,
  code_hash text not null,
  wrong_tries integer not null,
  sent_at text not null
);
create index address_proofs_email on address_proofs (email);

alter table orders add column card_cents integer;
alter table ledger add column store_at text`;

export function proofsAndTakings(db: Db): Promise<void> {
  return runStatements(db, changes);
}
