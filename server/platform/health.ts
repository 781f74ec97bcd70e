import { type Clock, second } from './clock';
import { isCorruption } from './db/damage';
import { deleteValue, writeValue } from './db/key-values';
import type { Db } from './db/schema';

/** More than an ordinary write needs, so that it does not fit into the last free pages when they do not. */
const probeBytes = 64 * 1024;

/** Anyone can ask `/readyz`, and must not be able to keep the disk busy by it. */
const probeHoldsMs = second;
const refusalHoldsMs = 30 * second;

const isRefusedWrite = (error: unknown): boolean =>
  /^(?:SQLITE_(?:FULL|IOERR|READONLY)|53100|25006)/.test(String((error as { code?: unknown } | null)?.code));

/** What this process knows of its database's state. */
export class Health {
  /** Set once the database is known to be damaged. */
  damage: string | null = null;
  private verdict: { failure: Promise<string | null>; at: number; holdsMs: number } | undefined;

  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
  ) {}

  /** Takes the error that a request ended with. */
  note(error: unknown): void {
    if (isCorruption(error)) this.damage = String(error);
    if (!isRefusedWrite(error)) return;
    const at = this.clock.now().getTime();
    this.verdict = { failure: Promise.resolve(String(error)), at, holdsMs: refusalHoldsMs };
  }

  /** Why the database cannot be written, or null. */
  writeFailure(): Promise<string | null> {
    const now = this.clock.now().getTime();
    if (!this.verdict || Math.abs(now - this.verdict.at) >= this.verdict.holdsMs)
      this.verdict = { failure: this.probe(), at: now, holdsMs: probeHoldsMs };
    return this.verdict.failure;
  }

  private probe(): Promise<string | null> {
    return this.db
      .transaction()
      .execute(async (trx) => {
        await writeValue(trx, 'write-probe', 'x'.repeat(probeBytes));
        await deleteValue(trx, 'write-probe');
      })
      .then(() => null, String);
  }
}
