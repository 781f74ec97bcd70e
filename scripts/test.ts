import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setPriority } from 'node:os';
import { findChromium, findFirefox, findWebKitDriver } from './find-browsers';

const vitest = ['node_modules/vitest/vitest.mjs', 'run'];
const isOnPostgres = process.argv.includes('--postgres');
/** Their subjects are not the database, and other files run all their statements. */
const sameOnBothEngines = '{access,content,partner-journey,proxies,store-{quota,setup},worker-pools}';

const browsers = [
  {
    name: 'Chromium',
    path: findChromium(),
    projects: ['chromium', 'scripts-off', 'scripts-broken'],
    remedy: 'Put it on PATH, or set CHROMIUM_PATH to it.',
  },
  {
    name: 'Firefox',
    path: findFirefox(),
    projects: ['firefox'],
    remedy: 'Put it on PATH, or set FIREFOX_PATH to it.',
  },
  {
    name: 'WebKit',
    path: findWebKitDriver(),
    projects: ['webkit'],
    remedy: 'Put WebKitWebDriver and Xvfb on PATH. Debian has them in webkit2gtk-driver and xvfb.',
  },
];

/** With `held`, the output goes there and not to the terminal. */
async function passes(args: string[], held?: Buffer[]): Promise<boolean> {
  const child = spawn(process.execPath, args, { stdio: held ? 'pipe' : 'inherit' });
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk: Buffer) => held?.push(chunk));
  return (await once(child, 'close'))[0] === 0;
}

async function browserTestsPass(): Promise<boolean> {
  const projects = browsers.flatMap(({ path, projects }) => (path ? projects : []));
  if (projects.length === 0) return true;
  return passes([
    'node_modules/@playwright/test/cli.js',
    'test',
    ...projects.map((name) => `--project=${name}`),
  ]);
}

function reportMissingBrowsers(): boolean {
  const missing = browsers.filter(({ path }) => !path);
  for (const { name, remedy } of missing)
    console.error(`\nTHE TESTS IN ${name.toUpperCase()} DID NOT RUN: it was not found. ${remedy}`);
  return missing.length === 0 || !process.env.CI;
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
if (!isOnPostgres) results.push(reportMissingBrowsers());
process.exitCode = results.every(Boolean) ? 0 : 1;
