import { sql } from 'kysely';
import type { Config } from '../config/config';
import { isPostgres } from '../db/open';
import type { Db } from '../db/schema';
import { freeBytes, megabytes } from '../disk';
import { OperatorError } from '../problem';

interface Source {
  config: Config;
  db: Db;
}

/** How many more bytes the folder's disk needs before it can take a backup. Zero or less when there is room. */
export async function missingRoom({ config, db }: Source, folder: string): Promise<number> {
  const size = isPostgres(db)
    ? 'pg_database_size(current_database()) as bytes'
    : 'page_count * page_size as bytes from pragma_page_count, pragma_page_size';
  const { rows } = await sql.raw<{ bytes: number }>(`select ${size}`).execute(db);
  return (rows[0]?.bytes ?? 0) + 2 * config.diskReserveBytes - freeBytes(folder);
}

export async function requireRoom(source: Source, folder: string): Promise<void> {
  if ((await missingRoom(source, folder)) <= 0) return;
  throw new OperatorError(
    `A backup in ${folder} would leave its disk less than ${megabytes(2 * source.config.diskReserveBytes)}, twice DISK_RESERVE_MB. Make room, or use another disk.`,
  );
}
