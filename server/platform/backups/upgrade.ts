import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { isBuiltInDemo } from '../../store/adapter';
import { type Clock, fileStamp, timestamp } from '../clock';
import type { Config } from '../config/config';
import { trialAddress } from '../config/trial-address';
import { readValue } from '../db/key-values';
import { schemaVersionOf } from '../db/migrate';
import { isPostgres } from '../db/open';
import type { Db } from '../db/schema';
import { builtInStoreFile } from '../demo-store-file';
import type { Log } from '../log';
import { OperatorError } from '../problem';
import { writeBackup } from './backup-file';
import { requireRoom } from './room';

interface Upgrade {
  config: Config;
  /** In an older format, and inside the transaction that will migrate it. */
  db: Db;
  clock: Clock;
  log: Log;
}

/** A later one may have the address among its saved settings. */
const lastFormatWithoutSettings = 8;

/** Without the shop's address, open lists would stop selling goods. */
async function requireShopAddress({ config: { holdingAddress }, db, clock }: Upgrade): Promise<void> {
  if ((await schemaVersionOf(db)) > lastFormatWithoutSettings) return;
  const store = await readValue(db, 'store');
  if (!store || isBuiltInDemo(store) || (holdingAddress && holdingAddress !== trialAddress)) return;
  const openList = await db
    .selectFrom('registries')
    .select('id')
    .where('closed_at', 'is', null)
    .where('deleted_at', 'is', null)
    .where((eb) => eb.or([eb('end_date', 'is', null), eb('end_date', '>=', timestamp(clock).slice(0, 10))]))
    .limit(1)
    .executeTakeFirst();
  if (!openList) return;
  throw new OperatorError(
    "The database was not upgraded. It has open lists, and guests' orders go to the shop's own address, so set HOLDING_ADDRESS, HOLDING_CITY, HOLDING_ZIP and HOLDING_PHONE first.",
  );
}

async function backUpOldFormat({ config, db, clock, log }: Upgrade): Promise<void> {
  const { folder } = config.backups;
  const prefix = `before-upgrade-from-${await schemaVersionOf(db)}-`;
  const name = `${prefix}${fileStamp(clock)}.sqlite`;
  // Checking a large backup takes longer than a writing transaction may otherwise idle.
  if (isPostgres(db)) await sql`set local idle_in_transaction_session_timeout = 0`.execute(db);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  await requireRoom({ config, db }, folder);
  const file = join(folder, name);
  await writeBackup(db, { file, moment: timestamp(clock), demoStoreFile: builtInStoreFile(config) });
  // A migration that fails at every restart would pile them up. The first may be another copy's, and stays.
  const earlier = readdirSync(folder).filter((each) => each.startsWith(prefix) && each !== name);
  for (const each of earlier.sort().slice(1)) rmSync(join(folder, each));
  log.info({ file }, 'The database was backed up before its upgrade');
}

export async function prepareUpgrade(upgrade: Upgrade): Promise<void> {
  await requireShopAddress(upgrade);
  await backUpOldFormat(upgrade).catch((error: unknown) => {
    throw new OperatorError(
      `The database was not upgraded, because it could not be backed up into BACKUP_DIR first. ${(error as Error).message}`,
    );
  });
}
