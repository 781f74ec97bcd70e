import { isBuiltInDemo } from '../store/adapter';
import { findOpenFlag, raiseFlag, resolveFlag } from './alerts/flags';
import type { Clock } from './clock';
import type { Config } from './config/config';
import { deleteValue, readValue, writeValue } from './db/key-values';
import type { Db } from './db/schema';
import { releaseWaitingJobs } from './jobs/queries';
import type { Log } from './log';

// A copy of the data must not act as the live site. The pause is a row, so it holds and ends on all replicas at once.

/** Its value is the reason. */
export const pausedName = 'paused';
const addressName = 'public-url';
const flag = { kind: 'paused', subject: 'site' } as const;
export const pausedFlagKey = `${flag.kind}:${flag.subject}`;

interface Parts {
  config: Config;
  db: Db;
  clock: Clock;
  log: Log;
}

export async function isPaused(db: Db): Promise<boolean> {
  return (await readValue(db, pausedName)) !== undefined;
}

/** A database without a real store has nothing to harm, and never pauses. */
export async function pause(db: Db, reason: string): Promise<void> {
  const store = await readValue(db, 'store');
  if (store && !isBuiltInDemo(store)) await writeValue(db, pausedName, reason);
}

/** For a pause that is meant for one file, and not for what is made from it. */
export async function forgetPause(db: Db, reason: string): Promise<void> {
  if ((await readValue(db, pausedName)) === reason) await deleteValue(db, pausedName);
}

/** What the operator is told, or null while Doro is not paused. */
export async function pauseNotice(db: Db): Promise<string | null> {
  const reason = await readValue(db, pausedName);
  if (reason === undefined) return null;
  return `Doro is paused, because ${reason}. It reads orders, but takes no checkouts, changes nothing at the store and writes only to the operator. If this is the live site, and no server runs on another copy of its data, run \`doro resume\`.`;
}

async function otherAddress({ config, db }: Parts): Promise<string | undefined> {
  const recorded = await readValue(db, addressName);
  return config.store.live && recorded !== config.publicUrl ? recorded : undefined;
}

/** For a command whose settings are not those of the database's last server. */
export async function otherAddressNotice(parts: Parts): Promise<string | null> {
  const recorded = await otherAddress(parts);
  if (!recorded) return null;
  return `This database last ran under ${recorded}, but PUBLIC_URL is ${parts.config.publicUrl}. Give its server's settings. If the address is to change, first start the server under the new one.`;
}

async function recordAddress({ config, db }: Parts): Promise<void> {
  if (config.store.live && config.publicUrl) await writeValue(db, addressName, config.publicUrl);
}

/** Runs as a server starts: pauses it if its address has changed, and tells of a pause from any cause. */
export async function settlePause(parts: Parts): Promise<void> {
  const { config, db, log } = parts;
  const recorded = await otherAddress(parts);
  if (recorded && !(await isPaused(db))) await pause(db, `its database last ran under ${recorded}`);
  if (!recorded) await recordAddress(parts);
  const notice = await pauseNotice(db);
  if (!notice) return;
  log.warn(notice);
  const message = `${config.publicUrl}: ${notice}`;
  // An open flag is mailed only once, and this one may have come with the data, from an earlier pause.
  if ((await findOpenFlag(db, pausedFlagKey))?.message !== message) await resolveFlag(parts, flag);
  await raiseFlag(parts, flag, message);
}

/** Takes a transaction, and makes the caller's address the live one. False when Doro was not paused. */
export async function resume(parts: Parts): Promise<boolean> {
  const { db, clock } = parts;
  await recordAddress(parts);
  await releaseWaitingJobs(db);
  await resolveFlag({ db, clock }, flag);
  return deleteValue(db, pausedName);
}
