import { realpathSync, statSync } from 'node:fs';
import { sql } from 'kysely';
import { readValue, writeValue } from '../db/key-values';
import { type DatabaseSettings, isPostgres, sqliteFileIn } from '../db/open';
import type { Db } from '../db/schema';
import { homeName, markAsRestored } from './restored';

// A copy made with `cp` or `pg_dump` has the live site's address and no mark of a backup, but it has another home.

interface Home {
  name: string;
  /** A file's inode, or a table's id, which replication and `pg_upgrade` keep. */
  number: string;
  /** When the file was made. It is absent where the system gives the last change in its place. */
  born?: string;
}

async function homeOf(db: Db, { dataDir }: DatabaseSettings): Promise<Home> {
  if (isPostgres(db)) {
    const query = sql<Home>`select current_database() as name, 'kept_values'::regclass::oid::text as number`;
    return (await query.execute(db)).rows[0] as Home;
  }
  const name = realpathSync(sqliteFileIn(dataDir));
  const { ino, birthtimeNs, ctimeNs } = statSync(name, { bigint: true });
  const isKnown = birthtimeNs > 0n && birthtimeNs !== ctimeNs;
  return { name, number: String(ino), born: isKnown ? String(birthtimeNs) : undefined };
}

export async function noticeCopy(db: Db, settings: DatabaseSettings): Promise<void> {
  if (!(await db.introspection.getTables()).some(({ name }) => name === 'kept_values')) return;
  const recorded = await readValue(db, homeName);
  if (!recorded) return;
  const [before, now] = [JSON.parse(recorded) as Home, await homeOf(db, settings)];
  const changes = [before.name !== now.name, before.number !== now.number];
  // A moved file keeps its inode, and some file systems give a file a new one at each mount.
  const isElsewhere = isPostgres(db) ? changes.includes(true) : !changes.includes(false);
  // A copy can have the original's path, as every Docker volume has, and even its inode.
  const isNewFile = before.born && now.born && before.born !== now.born;
  if (isElsewhere || isNewFile) await markAsRestored(db);
}

export async function recordHome(db: Db, settings: DatabaseSettings): Promise<void> {
  const home = JSON.stringify(await homeOf(db, settings));
  if (home !== (await readValue(db, homeName))) await writeValue(db, homeName, home);
}
