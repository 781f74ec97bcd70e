import type { Transaction } from 'kysely';
import type { Tables } from './db/schema';
import type { Context, Platform } from './platform';

/**
 * What code inside a transaction is given. Its only database is the transaction, and it has no store and no way to
 * run a job, since either would wait on the network or on the outer connection while holding the write lock.
 */
export interface Tx extends Context {
  db: Transaction<Tables>;
}

/** Writing transactions take turns, so what `work` has read stays true until it commits. */
export function inTransaction<T>(platform: Platform, work: (tx: Tx) => Promise<T>): Promise<T> {
  const { config, siteUrl, clock, log, secrets, metrics } = platform;
  return platform.jobs.transaction((db, jobs) =>
    work({ config, siteUrl, clock, log, secrets, metrics, db, jobs }),
  );
}
