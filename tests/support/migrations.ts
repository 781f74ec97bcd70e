import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { buildSync } from 'esbuild';
import pg from 'pg';

let bundle;

/** Built once, since compiling it takes longer than migrating. */
function program() {
  const options = { bundle: true, packages: 'external', platform: 'node', format: 'esm', write: false };
  bundle ??= buildSync({ ...options, entryPoints: ['tests/support/migrate-until-killed.ts'] }).outputFiles[0]
    .text;
  return bundle;
}

/** Migrates a stopped site's database in a process of its own, which is killed after the given statement. */
export function migrateApart(site, fatalStatement = Infinity) {
  const words = ['--input-type=module', '-', String(fatalStatement)];
  const { signal, status, stdout, stderr } = spawnSync(process.execPath, words, {
    input: program(),
    env: site.settings,
    encoding: 'utf8',
  });
  if (status) throw new Error(stderr);
  return { killed: signal === 'SIGKILL', statements: Number(stdout) };
}

const sqliteCatalogue = {
  tables: `select name from sqlite_master where type = 'table'`,
  schema: [`select name, sql from sqlite_master`],
};

const postgresCatalogue = {
  tables: `select tablename as name from pg_tables where schemaname = 'public'`,
  schema: [
    `select table_name, column_name, data_type, is_nullable, column_default, collation_name, is_identity
     from information_schema.columns where table_schema = 'public'`,
    `select indexdef from pg_indexes where schemaname = 'public'`,
    `select conname, pg_get_constraintdef(oid) from pg_constraint where connamespace = 'public'::regnamespace`,
  ],
};

async function connectTo({ settings: { DATABASE_URL }, dataDir }) {
  if (!DATABASE_URL) {
    const file = new Sqlite(join(dataDir, 'doro.sqlite'));
    return { ...sqliteCatalogue, all: (text) => file.prepare(text).all(), close: () => file.close() };
  }
  const client = new pg.Client(DATABASE_URL);
  await client.connect();
  const all = async (text) => (await client.query(text)).rows;
  return { ...postgresCatalogue, all, close: () => client.end() };
}

/** A site's schema and every row, read past the server. */
export async function contentsOf(site) {
  const database = await connectTo(site);
  const sorted = async (text) => (await database.all(text)).map((row) => JSON.stringify(row)).sort();
  try {
    const contents = { schema: [], rows: {} };
    for (const text of database.schema) contents.schema.push(...(await sorted(text)));
    for (const { name } of await database.all(database.tables))
      contents.rows[name] = await sorted(`select * from "${name}"`);
    return contents;
  } finally {
    await database.close();
  }
}
