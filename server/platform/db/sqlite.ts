import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
// It may have to compile, but libsql aborts the process on a bound boolean, and PGlite does not sync to disk.
import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
  type TransactionSettings,
} from 'kysely';
import type { Db, Tables } from './schema';

const maxStatements = 300;

/** Kysely would compile every statement anew. */
function withKeptStatements(database: Sqlite.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => void database.close(),
    prepare(text) {
      const statement = statements.get(text) ?? database.prepare(text);
      if (statements.size >= maxStatements) statements.clear();
      statements.set(text, statement);
      return statement;
    },
  };
}

class OneWriterDriver extends SqliteDriver {
  /** Takes the write lock at once, so that an operator's command beside the server waits instead of failing. */
  override async beginTransaction(
    connection: DatabaseConnection,
    settings?: TransactionSettings,
  ): Promise<void> {
    await connection.executeQuery(
      CompiledQuery.raw(settings?.accessMode === 'read only' ? 'begin' : 'begin immediate'),
    );
  }

  /** On a full disk SQLite has rolled back by itself, and a second complaint would hide the first. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    await super.rollbackTransaction(connection).catch((error: unknown) => {
      if (!String(error).includes('no transaction is active')) throw error;
    });
  }
}

/** Only the live database has a write-ahead log, which is how a backup that is put in its place is recognised. */
export function openSqlite(file: string, role: 'live' | 'backup' = 'live'): Db {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const database = new Sqlite(file);
  if (role === 'live') database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  // 2 MB instead of 16: the system's own cache holds the rest.
  database.pragma('cache_size = -2000');
  // Erased personal details must not linger in free pages.
  database.pragma('secure_delete = ON');
  const config = { database: withKeptStatements(database) };
  const dialect = new (class extends SqliteDialect {
    override createDriver = (): Driver => new OneWriterDriver(config);
  })(config);
  return new Kysely<Tables>({ dialect });
}
