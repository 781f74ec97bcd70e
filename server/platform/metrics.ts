import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { sum } from '#shared/money';
import { alertKinds } from '#shared/vocabulary';
import { countOpenFlags } from './alerts/flags';
import { type Clock, second, timestamp } from './clock';
import { readValue } from './db/key-values';
import type { Db } from './db/schema';
import { readBacklog } from './jobs/backlog';

export interface Metrics {
  requests: Histogram<'route' | 'status'>;
  storeCalls: Histogram<'call' | 'outcome'>;
  cacheReads: Counter<'cache' | 'outcome'>;
  /** For a feature's own gauges. */
  registry: Registry;
  /** In Prometheus's text format. */
  report(): Promise<string>;
}

export const lastBackupName = 'backed-up-at';

const buckets = [0.005, 0.025, 0.1, 0.5, 2.5, 10];

export function createMetrics(db: Db, clock: Clock): Metrics {
  const registry = new Registry();
  const named = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name,
    help,
    registers: [registry],
  });
  const syncLag = new Gauge(
    named('doro_order_sync_lag_seconds', "Since the store's orders were last known to be read"),
  );
  const oldestJob = new Gauge(
    named('doro_oldest_job_seconds', 'The wait of the oldest job that is due or failing'),
  );
  const deadJobs = new Gauge(named('doro_dead_jobs', 'Jobs that wait for `jobs retry`'));
  const openFlags = new Gauge(named('doro_open_flags', 'Matters that need a person'));
  const alerts = new Gauge({ ...named('doro_open_alerts', 'The same, by kind'), labelNames: ['kind'] });
  const lastBackup = new Gauge(
    named('doro_last_backup_timestamp_seconds', 'When the last scheduled backup was verified, or 0'),
  );
  const memory = new Gauge(named('process_resident_memory_bytes', 'Resident memory'));
  const secondsSince = (instant: string | null): number =>
    instant ? Math.abs(clock.now().getTime() - Date.parse(instant)) / second : 0;

  return {
    registry,
    requests: new Histogram({
      ...named('doro_request_seconds', 'Requests by route'),
      labelNames: ['route', 'status'],
      buckets,
    }),
    storeCalls: new Histogram({
      ...named('doro_store_call_seconds', 'Calls to the store, with their retries'),
      labelNames: ['call', 'outcome'],
      buckets,
    }),
    cacheReads: new Counter({
      ...named('doro_cache_reads_total', 'Cache hits and misses'),
      labelNames: ['cache', 'outcome'],
    }),
    async report() {
      const backlog = await readBacklog(db, timestamp(clock));
      syncLag.set(secondsSince(backlog.ordersSyncedAt));
      oldestJob.set(secondsSince(backlog.oldestDueAt));
      deadJobs.set(backlog.deadJobs);
      const flags = await countOpenFlags(db);
      openFlags.set(sum([...flags.values()], (count) => count));
      for (const kind of alertKinds) alerts.set({ kind }, flags.get(kind) ?? 0);
      lastBackup.set(Date.parse((await readValue(db, lastBackupName)) ?? '') / second || 0);
      memory.set(process.memoryUsage.rss());
      return registry.metrics();
    },
  };
}
