import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Server {
  url: string;
  restart: () => Promise<void>;
  remove: () => Promise<void>;
}

type Settings = Record<string, string>;

const main = join(import.meta.dirname, '../../../dist/server/main.js');
const startTimeoutMs = 60_000;

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill('SIGTERM');
  await once(child, 'exit');
}

async function launch(url: string, dataDir: string, settings: Settings): Promise<ChildProcess> {
  // Nothing is inherited, so a developer's own store or database settings are never used.
  const child = spawn(process.execPath, [main], {
    cwd: dataDir,
    env: { PORT: new URL(url).port, DATA_DIR: dataDir, RATE_LIMITS: 'off', LOG_LEVEL: 'warn', ...settings },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += String(chunk)));

  const deadline = Date.now() + startTimeoutMs;
  while (child.exitCode === null && Date.now() < deadline) {
    const answer = await fetch(`${url}/readyz`).catch(() => null);
    if (answer?.ok) return child;
    await sleep(100);
  }
  await stop(child);
  throw new Error(`The built server did not become ready:\n${output}`);
}

/** The built server with the demo store, on a free port and an empty data folder. */
export async function startServer(settings: Settings = {}): Promise<Server> {
  const url = `http://127.0.0.1:${await freePort()}`;
  const dataDir = await mkdtemp(join(tmpdir(), 'doro-e2e-'));
  let child = await launch(url, dataDir, settings);
  return {
    url,
    restart: async () => {
      await stop(child);
      child = await launch(url, dataDir, settings);
    },
    remove: async () => {
      await stop(child);
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}
