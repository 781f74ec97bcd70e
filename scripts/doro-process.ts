import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export type Settings = Record<string, string>;

export interface Running {
  pid: number;
  /** What it printed up to being ready. */
  output: string;
  /** Answers with the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export const builtDoro = [process.execPath, join(import.meta.dirname, '../dist/server/main.js')];

/** For tests. The server keeps its heap small, and pays for that in time. */
export const roomyDoro = builtDoro.toSpliced(1, 0, '--min-semi-space-size=32');

const startTimeoutMs = 60_000;

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

async function stop(child: ChildProcess, signal: NodeJS.Signals): Promise<number | null> {
  if (child.exitCode === null && child.signalCode === null) {
    child.kill(signal);
    await once(child, 'exit');
  }
  return child.exitCode;
}

/** For tests and benchmarks. Nothing is inherited, so a developer's own store or database settings are never used. */
export async function launch(
  settings: Settings,
  { command = builtDoro, readyText = 'is ready at', cwd = tmpdir() } = {},
): Promise<Running> {
  const [program = '', ...args] = command;
  const env = { PATH: dirname(process.execPath), RATE_LIMITS: 'off', LOG_LEVEL: 'warn', ...settings };
  const child = spawn(program, args, { cwd, env });
  let output = '';
  const isReady = (): boolean => output.includes(readyText);
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk: Buffer) => (output += isReady() ? '' : String(chunk)));

  const deadline = Date.now() + startTimeoutMs;
  while (!isReady() && child.exitCode === null && Date.now() < deadline) await sleep(25);
  if (isReady()) return { pid: child.pid ?? 0, output, stop: (signal = 'SIGTERM') => stop(child, signal) };
  await stop(child, 'SIGKILL');
  throw new Error(`It did not become ready:\n${output}`);
}
