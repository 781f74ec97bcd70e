import type { Db } from '../schema';
import { runStatements } from './statements';

const changes = `
alter table jobs add column pool text not null default 'upkeep';
alter table jobs add column sender text;
alter table jobs add column turn integer not null default 0;
update jobs set pool = 'money' where kind in ('issue-cards', 'issue-card', 'recover-cards', 'sweep', 'poll-orders');
update jobs set pool = 'orders' where kind = 'sync-order';
update jobs set pool = 'mail' where kind in ('send-mail', 'mail-card', 'send-password-reset');
update jobs set pool = key where key in ('guest-mail', 'sms', 'inspect-order', 'reread-order');
drop index jobs_due;
create index jobs_due on jobs (pool, turn, run_at) where dead_at is null;
create index jobs_sender on jobs (sender, turn) where sender is not null;
create index jobs_failing on jobs (created_at) where last_error is not null;
create index jobs_kind on jobs (kind, created_at);

alter table flags add column mailed_at text;
create index flags_open on flags (raised_at) where resolved_at is null;
create index checkouts_expired on checkouts (created_at) where state = 'expired';
create index items_product on items (product_id)`;

export function isolation(db: Db): Promise<void> {
  return runStatements(db, changes);
}
