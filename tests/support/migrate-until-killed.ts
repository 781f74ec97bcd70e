// A program that migrates the database of its settings, and is killed once that many statements have run.
// If it lives, it prints how many there were.
import { loadConfig } from '#server/platform/config/config';
import { migrate } from '#server/platform/db/migrate';
import { openDatabase } from '#server/platform/db/open';
import { createLog } from '#server/platform/log';

const fatalStatement = Number(process.argv[2]);
let statements = 0;

const db = await openDatabase(loadConfig(), createLog('silent'));
await migrate(
  db.withPlugin({
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      if (++statements === fatalStatement) process.kill(process.pid, 'SIGKILL');
      return result;
    },
  }),
);
await db.destroy();
console.log(String(statements));
