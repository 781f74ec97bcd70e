import { type Compilable, CompiledQuery } from 'kysely';
import type { Db } from './schema';

/**
 * For the few look-ups that every request makes, where building the SQL costs more than running it. `build` must
 * use each parameter once, in their order. The result is the first row.
 */
export function compiledOnce<Row, Params extends string[]>(
  build: (db: Db, ...params: Params) => Compilable<Row>,
): (db: Db, ...params: Params) => Promise<Row | undefined> {
  const sqlByDialect = new Map<unknown, string>();
  return async (db, ...params) => {
    const dialect = db.getExecutor().adapter.constructor;
    const sql = sqlByDialect.get(dialect) ?? build(db, ...params).compile().sql;
    sqlByDialect.set(dialect, sql);
    // PostgreSQL refuses a NUL, and no stored value has one.
    if (params.some((value) => value.includes('\0'))) return undefined;
    return (await db.executeQuery<Row>(CompiledQuery.raw(sql, params))).rows[0];
  };
}
