import { randomInt } from 'node:crypto';
import { countersRewoundName } from '#server/platform/backups/restored';
import { second } from '#server/platform/clock';
import { deleteValue } from '#server/platform/db/key-values';
import type { Tx } from '#server/platform/transaction';
import { highestListNumber } from './queries';

/** Eight digits until 2054. */
const numberAt = (now: Date): number =>
  10_000_000 + Math.floor((now.getTime() - Date.UTC(2026, 0)) / (10 * second));

/**
 * Numbers follow the clock, which no restore rewinds. A rush of lists runs ahead of the clock, so the first number
 * after a restore also leaps, by an amount that differs when one backup is restored twice.
 */
export async function nextListNumber({ db, clock }: Tx): Promise<number> {
  const leap = (await deleteValue(db, countersRewoundName)) ? randomInt(1000, 20_000) : 0;
  return Math.max((await highestListNumber(db)) + 1, numberAt(clock.now())) + leap;
}
