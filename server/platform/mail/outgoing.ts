import { appendFile, mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../config/config';
import { JobPostponed, untilResumed } from '../jobs/errors';
import type { JobIdentity } from '../jobs/kinds';
import { isPaused } from '../pause';
import type { Context } from '../platform';

// A restore brings back jobs whose messages have gone out since. Their ids are therefore kept outside the database,
// in a file for each day on which jobs were queued.
const folderOf = ({ dataDir }: Config): string => join(dataDir, 'sent');

export async function waitWhilePaused({ db }: Context): Promise<void> {
  if (await isPaused(db)) throw new JobPostponed(untilResumed);
}

/** Every queued mail and SMS leaves through here. */
export async function sendOnce(
  ctx: Context,
  { id, created_at }: JobIdentity,
  to: string,
  send: () => Promise<void>,
): Promise<void> {
  const { config, log } = ctx;
  const file = join(folderOf(config), created_at.slice(0, 10));
  if ((await readFile(file, 'latin1').catch(() => '')).includes(id)) return;
  if (to.toLowerCase() !== config.operatorEmail.toLowerCase()) await waitWhilePaused(ctx);
  await send();
  try {
    await mkdir(folderOf(config), { recursive: true, mode: 0o700 });
    await appendFile(file, `${id}\n`);
  } catch (error) {
    log.warn({ err: error }, 'A sent message could not be noted in DATA_DIR, so a restore may repeat it');
  }
}

export async function forgetSentBefore(config: Config, instant: string): Promise<void> {
  for (const day of await readdir(folderOf(config)).catch(() => []))
    if (day < instant) await rm(join(folderOf(config), day), { force: true });
}
