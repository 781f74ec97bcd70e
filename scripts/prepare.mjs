// npm runs this before it packs, and when it installs from git. An install without the dev tools has nothing to build with.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const tsx = 'node_modules/tsx/dist/cli.mjs';
// To the error stream, because `npm pack` answers with the tarball's name on the other.
if (existsSync(tsx))
  process.exit(
    spawnSync(process.execPath, [tsx, 'scripts/build.ts'], { stdio: ['ignore', 2, 2] }).status ?? 1,
  );
