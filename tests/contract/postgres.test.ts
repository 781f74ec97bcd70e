import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '#server/platform/db/postgres';
import { createLog } from '#server/platform/log';
import { createDatabase, postgresUrl } from '../support/database';
import { startSite } from '../support/site';

describe.skipIf(!postgresUrl)('PostgreSQL', () => {
  test('a connection whose wait for its turn timed out can be used again', async () => {
    const database = await createDatabase();
    const open = (query) => openPostgres(database.settings.DATABASE_URL + query, createLog('silent'));
    const [holder, waiter] = [await open(''), await open('?lock_timeout=50')];
    onTestFinished(async () => {
      await Promise.all([holder.destroy(), waiter.destroy()]);
      await database.drop();
    });
    const write = () => waiter.transaction().execute((trx) => sql`select 1`.execute(trx));
    await holder.transaction().execute(() => expect(write()).rejects.toThrow('lock timeout'));
    expect((await write()).rows).toHaveLength(1);
  });

  test("restore finds a server whose connections a pooler has renamed, and outwaits a killed one's row", async () => {
    const site = await startSite();
    site.env.DATABASE_URL = `${site.database.settings.DATABASE_URL}?application_name=pooled`;
    await site.restart();
    const file = join(site.dataDir, 'backup');
    await site.command('backup', file);
    await expect(site.command('restore', file)).rejects.toThrow('Stop it first');

    await sql`insert into heartbeats select 'killed', beat_ms - 6000 from heartbeats`.execute(site.db);
    await site.stop();
    expect(await site.command('restore', file)).toContain('Restored');
  });
});
