// npm runs this before it packs, and when it installs from git. An install without the dev tools has nothing to build with.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const tsx = 'node_modules/tsx/dist/cli.mjs';

function run(command) {
  // To the error stream, because `npm pack` answers with the tarball's name on the other.
  const { status } = spawnSync(command, { stdio: ['ignore', 2, 2], shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

// A package made from a fresh clone would otherwise hold no program. Building needs no compiled addon.
if (!existsSync(tsx) && ['pack', 'publish'].includes(process.env.npm_command ?? ''))
  run('npm ci --include=dev --ignore-scripts --no-dry-run');
if (existsSync(tsx)) run(`"${process.execPath}" ${tsx} scripts/build.ts`);
