import { OperatorError } from '../platform/problem';

const damaged = 'The database in DATA_DIR is damaged. Stop the server and run `restore` with a backup.';

const full = 'The disk is full. Make room and try again.';

const bySqliteCode: Record<string, string> = {
  NOTADB: damaged,
  CORRUPT: damaged,
  BUSY: 'Another process, such as a restore, has locked the database. Try again when it has ended.',
  CANTOPEN: 'The database cannot be opened. This user must be able to write to DATA_DIR and its files.',
  READONLY: 'The database is read-only. This user must be able to write to DATA_DIR and its files.',
  FULL: full,
  IOERR: 'The database cannot be read or written. Its disk is probably full; make room and try again.',
};

const byOtherCode: Record<string, string> = {
  ENOSPC: full,
  EDQUOT: full,
  '53100': "PostgreSQL's disk is full. Make room and try again.",
  '25006': 'The database that DATABASE_URL names is read-only, as some become when their disk is full.',
};

/** What to print for a failure: a sentence if the operator can mend it, and otherwise the error with its stack. */
export function explain(error: unknown): unknown {
  if (error instanceof OperatorError) return error.message;
  const { code = '', path, message } = (error ?? {}) as NodeJS.ErrnoException;
  if (byOtherCode[code]) return byOtherCode[code];
  if (path) return `A file or folder cannot be used. ${message}`;
  return bySqliteCode[/^SQLITE_([A-Z]+)/.exec(code)?.[1] ?? ''] ?? error;
}
