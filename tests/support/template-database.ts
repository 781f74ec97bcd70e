import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { migrate } from '#server/platform/db/migrate';
import { openDatabase } from '#server/platform/db/open';
import { createLog } from '#server/platform/log';
import { createDatabase } from './database';

/** Migrates one database for the whole run, which each `Site` then copies. */
export async function setup({ provide }) {
  const [dataDir, database] = [mkdtempSync(join(tmpdir(), 'doro-')), await createDatabase()];
  const db = await openDatabase(
    { dataDir, databaseUrl: database.settings.DATABASE_URL },
    createLog('silent'),
  );
  await migrate(db).finally(() => db.destroy());
  provide('template', { dataDir, name: database.name });
  return async () => {
    await database.drop();
    rmSync(dataDir, { recursive: true });
  };
}
