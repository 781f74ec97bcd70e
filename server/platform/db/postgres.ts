import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  PostgresDialect,
  PostgresDriver,
  PostgresQueryCompiler,
  type QueryCompiler,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';
import { second } from '../clock';
import type { Log } from '../log';
import { OperatorError } from '../problem';
import type { Db, Tables } from './schema';

/** The timeout frees the lock of a replica that froze or lost its network. */
const beginWriting = `begin;
  set local idle_in_transaction_session_timeout = '20s';
  select pg_advisory_xact_lock(hashtext('doro:' || current_schema()))`;

/** Writing transactions take turns across all replicas, as on SQLite, so one line of reasoning holds for both. */
class OneWriterDriver extends PostgresDriver {
  override async beginTransaction(
    connection: DatabaseConnection,
    settings: TransactionSettings,
  ): Promise<void> {
    if (settings.accessMode === 'read only') return super.beginTransaction(connection, settings);
    try {
      await connection.executeQuery(CompiledQuery.raw(beginWriting));
    } catch (error) {
      // A wait for the lock can time out. Kysely would put the connection back, stuck in a failed transaction.
      await connection.executeQuery(CompiledQuery.raw('rollback')).catch(() => undefined);
      throw error;
    }
  }
}

/** PostgreSQL refuses a NUL in text, even one that is only looked up. */
class NulFreeCompiler extends PostgresQueryCompiler {
  protected override addParameter(parameter: unknown): void {
    super.addParameter(typeof parameter === 'string' ? parameter.replaceAll('\0', '\uFFFD') : parameter);
  }
}

export async function openPostgres(connectionString: string, log: Log): Promise<Db> {
  const types = new pg.TypeOverrides();
  // Every number here is an id, a count or cents, far below 2^53.
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    max: 10,
    connectionTimeoutMillis: 10 * second,
    application_name: 'doro',
  });
  // Unheard, a lost connection would end the process. A query that was using it fails by itself.
  pool.on('connect', (client) =>
    client.on('error', (error) => log.warn({ err: error }, 'A database connection was lost')),
  );
  pool.on('error', () => undefined);
  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    const { message, code } = error as { message: string; code?: string };
    throw new OperatorError(`Cannot use the database that DATABASE_URL names: ${message || code}.`);
  }
  const dialect = new (class extends PostgresDialect {
    override createDriver = (): Driver => new OneWriterDriver({ pool });
    override createQueryCompiler = (): QueryCompiler => new NulFreeCompiler();
  })({ pool });
  return new Kysely<Tables>({ dialect });
}
