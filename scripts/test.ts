import { spawnSync } from 'node:child_process';
import { findChromium } from './find-chromium';

function passes(args: string[]): boolean {
  return spawnSync(process.execPath, args, { stdio: 'inherit' }).status === 0;
}

function browserTestsPass(): boolean {
  if (findChromium()) return passes(['node_modules/@playwright/test/cli.js', 'test']);
  console.error(
    '\nTHE BROWSER TESTS DID NOT RUN: Chromium was not found. Put it on PATH, or set CHROMIUM_PATH to it.',
  );
  return !process.env.CI;
}

const results = [
  passes(['node_modules/vitest/vitest.mjs', 'run', '--project=!packaging']),
  browserTestsPass(),
];
process.exitCode = results.every(Boolean) ? 0 : 1;
