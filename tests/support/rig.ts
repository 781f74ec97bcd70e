import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import { onTestFinished, vi } from 'vitest';
import { runCommand } from '#server/cli/commands';
import { loadConfig } from '#server/platform/config/config';
import { openDatabase } from '#server/platform/db/open';
import { createLog } from '#server/platform/log';
import { builtDoro, freePort, launch, roomyDoro } from '../../scripts/doro-process';
import { createDatabase } from './database';
import { shopAddress } from './real-store';
import { Site } from './site';
import { startSmtp } from './smtp';
import { openList, signUp } from './steps';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'doro-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The ways of `Site` to call a server, for one that runs as a process of its own. */
export function remoteSite(url) {
  return Object.create(Site.prototype, {
    url: { value: url },
    agent: { value: false },
    settle: { value: async () => undefined },
  });
}

export const eventually = (check, timeout = 90_000) => vi.waitFor(check, { timeout, interval: 250 });

/** The demo store and the servers as separate processes, with a real SMTP listener and one database. */
export async function startRig(replicas, more = {}) {
  const [folder, database, smtp] = [scratchFolder(), await createDatabase(), await startSmtp()];
  onTestFinished(database.drop);
  onTestFinished(smtp.close);
  const store = await launch(
    { PORT: '0', DATA_DIR: join(folder, 'store') },
    { command: [...roomyDoro, 'demo-store'], readyText: 'BIGCOMMERCE_CHANNEL_EL' },
  );
  onTestFinished(() => store.stop());
  const connection = Object.fromEntries(
    [...store.output.matchAll(/^(BIGCOMMERCE_\w+)=(.*)$/gm)].map((match) => match.slice(1)),
  );

  const servers = [];
  for (let count = 0; count < replicas; count++) {
    const port = await freePort();
    const server = remoteSite(`http://127.0.0.1:${port}`);
    const env = {
      ...connection,
      ...database.settings,
      PORT: String(port),
      PUBLIC_URL: (servers[0] ?? server).url,
      DATA_DIR: join(folder, `server-${count}`),
      SMTP_URL: smtp.url,
      MAIL_FROM: 'gifts@example.com',
      ...shopAddress,
      ...more,
    };
    server.launch = async () => {
      server.process = await launch(env, { command: roomyDoro });
    };
    const [node, main] = builtDoro;
    server.command = async (...words) => (await promisify(execFile)(node, [main, ...words], { env })).stdout;
    /** Without the second that a process takes to start. */
    server.quickCommand = (...words) => runCommand(() => loadConfig(env), words);
    server.query = async (text) => {
      const db = await openDatabase(loadConfig(env), createLog('silent'));
      await sql
        .raw(text)
        .execute(db)
        .finally(() => db.destroy());
    };
    onTestFinished(() => server.process?.stop('SIGKILL'));
    servers.push(server);
  }
  await Promise.all(servers.map((server) => server.launch()));

  const mailTo = (email) => smtp.messages.filter(({ recipients }) => recipients.includes(email));
  const confirmedAccount = () => signUp(servers[0]);
  return {
    servers,
    store: remoteSite(new URL(connection.BIGCOMMERCE_API_URL).origin),
    mailTo,
    confirmedAccount,
    /** Leaves nothing of the data to be read. The servers must have stopped. */
    async destroyDatabase() {
      if (database.empty) return database.empty();
      for (const ending of ['', '-wal', '-shm'])
        writeFileSync(
          join(folder, 'server-0', `doro.sqlite${ending}`),
          'Not a database any more. '.repeat(400),
        );
    },
    openList: async (fields = {}) => openList(servers[0], fields, await confirmedAccount()),
  };
}
