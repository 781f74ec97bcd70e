import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { second } from '../clock';
import { newId } from '../ids';
import { isPostgres } from './open';
import type { Db } from './schema';

// Behind a pooler, PostgreSQL's list of connections does not tell who is running, so each process says so in a row.
// The rows are about this database and not about its data, so they are outside `Tables` and no restore replaces them.

const beatEveryMs = second;
const deadAfterMs = 8 * second;

/** The database's clock is the only one that all processes share. */
const nowMs = sql`(extract(epoch from clock_timestamp()) * 1000)::bigint`;

export class Heartbeat {
  private readonly id = newId();
  private readonly stopping = new AbortController();
  private beating: Promise<void> | undefined;

  constructor(private readonly db: Db) {}

  /** SQLite needs none: every process that has the file open holds a lock on it. */
  async start(): Promise<void> {
    if (!isPostgres(this.db)) return;
    await sql`delete from heartbeats where beat_ms < ${nowMs} - ${deadAfterMs}`.execute(this.db);
    await this.beat();
    this.beating = this.keepBeating();
  }

  async stop(): Promise<void> {
    if (!this.beating) return;
    this.stopping.abort();
    await this.beating;
    // A row that cannot be deleted goes stale.
    await sql`delete from heartbeats where process_id = ${this.id}`.execute(this.db).catch(() => undefined);
  }

  /** A killed process leaves its row, so this waits until each other row has either moved or gone stale. */
  async isAlone(): Promise<boolean> {
    const first = await this.recentBeatsOfOthers();
    for (let beats = first; beats.length > 0; beats = await this.recentBeatsOfOthers()) {
      if (beats.some((beat) => !first.includes(beat))) return false;
      await sleep(100);
    }
    return true;
  }

  private async recentBeatsOfOthers(): Promise<number[]> {
    const { rows } = await sql<{ beat_ms: number }>`select beat_ms from heartbeats
      where process_id <> ${this.id} and abs(${nowMs} - beat_ms) < ${deadAfterMs}`.execute(this.db);
    return rows.map((row) => row.beat_ms);
  }

  private async beat(): Promise<void> {
    await sql`insert into heartbeats (process_id, beat_ms) values (${this.id}, ${nowMs})
      on conflict (process_id) do update set beat_ms = excluded.beat_ms`.execute(this.db);
  }

  private async keepBeating(): Promise<void> {
    const waiting = { signal: this.stopping.signal, ref: false };
    // Whatever else uses the database reports its failures.
    while (await sleep(beatEveryMs, true, waiting).catch(() => false))
      await this.beat().catch(() => undefined);
  }
}
