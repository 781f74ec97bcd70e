import { randomUUID } from 'node:crypto';
import pg from 'pg';

/** With this set, every test's site gets a database of its own on that PostgreSQL server instead of a SQLite file. */
export const postgresUrl = process.env.TEST_DATABASE_URL;

/** How many of a property's cases to play. The rules are the same on both engines, and half the cases run all their SQL. */
export const runsOf = (cases) => (postgresUrl ? Math.ceil(cases / 2) : cases);

async function asAdministrator(statement) {
  const client = new pg.Client(postgresUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export async function createDatabase(template = 'template1') {
  if (!postgresUrl) return { settings: {}, drop: async () => undefined };
  const name = `doro_${randomUUID().replaceAll('-', '')}`;
  const create = () => asAdministrator(`create database ${name} template ${template}`);
  const drop = () => asAdministrator(`drop database ${name} with (force)`);
  await create();
  return {
    name,
    settings: { DATABASE_URL: Object.assign(new URL(postgresUrl), { pathname: name }).href },
    drop,
    async empty() {
      await drop();
      await create();
    },
  };
}
