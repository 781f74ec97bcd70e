import { spawnSync } from 'node:child_process';
import { findChromium } from './find-chromium';

function passes(args: string[], env: Record<string, string> = {}): boolean {
  return (
    spawnSync(process.execPath, args, { stdio: 'inherit', env: { ...process.env, ...env } }).status === 0
  );
}

function browserTestsPass(): boolean {
  const chromium = findChromium();
  if (chromium) return passes(['node_modules/@playwright/test/cli.js', 'test'], { CHROMIUM_PATH: chromium });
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
