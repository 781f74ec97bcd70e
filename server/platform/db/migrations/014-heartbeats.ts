import type { Db } from '../schema';
import { runStatements } from './statements';

export function heartbeats(db: Db): Promise<void> {
  return runStatements(db, 'create table heartbeats (process_id text primary key, beat_ms integer not null)');
}
