import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setPriority } from 'node:os';
import { findChromium } from './find-chromium';

const vitest = ['node_modules/vitest/vitest.mjs', 'run'];
const isOnPostgres = process.argv.includes('--postgres');
/** Their subjects are not the database, and other files run all their statements. */
const sameOnBothEngines = '{access,content,partner-journey,proxies,store-{quota,setup},worker-pools}';

/** With `held`, the output goes there and not to the terminal. */
async function passes(args: string[], held?: Buffer[]): Promise<boolean> {
  const child = spawn(process.execPath, args, { stdio: held ? 'pipe' : 'inherit' });
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk: Buffer) => held?.push(chunk));
  return (await once(child, 'close'))[0] === 0;
}

async function browserTestsPass(): Promise<boolean> {
  if (findChromium()) return passes(['node_modules/@playwright/test/cli.js', 'test']);
  console.error(
    '\nTHE BROWSER TESTS DID NOT RUN: Chromium was not found. Put it on PATH, or set CHROMIUM_PATH to it.',
  );
  return !process.env.CI;
}

// As low as Doro's upload worker, which would otherwise pass its time limit while tests keep every core busy.
setPriority(10);
process.env.NODE_OPTIONS ??= '--max-semi-space-size=64';

// These spend most of their time waiting for the real clock, so they run beside the others.
const processOutput: Buffer[] = [];
const withChaos = isOnPostgres ? ['--project=chaos', '--maxWorkers=2'] : ['--maxWorkers=1'];
const processTests = passes([...vitest, '--project=processes', ...withChaos], processOutput);
const projects = isOnPostgres
  ? ['--maxWorkers=2', `--exclude=tests/contract/${sameOnBothEngines}.test.ts`]
  : ['--project=unit*'];
const results = [await passes([...vitest, '--project=contract', ...projects])];
if (!isOnPostgres) results.push(await browserTestsPass());
results.push(await processTests);
process.stdout.write(Buffer.concat(processOutput));
process.exitCode = results.every(Boolean) ? 0 : 1;
