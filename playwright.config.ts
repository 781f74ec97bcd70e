import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/find-browsers';
import { chromiumFlags } from './tests/e2e/support/chromium-flags';
import { scratchRoot } from './tests/support/scratch';

// For the servers' data, and for the browser's profile and shared memory.
process.env.TMPDIR = scratchRoot;

const journeys = 'browsers/journeys.spec.ts';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  // The journeys run once in each of `tests/e2e/browsers/modes.ts`. The slowest go first, so that none is left running alone.
  projects: [
    ...['firefox', 'webkit', 'scripts-off', 'scripts-broken'].map((name) => ({ name, testMatch: journeys })),
    { name: 'chromium' },
  ],
  // One more than the cores that CI has, since each often waits.
  workers: 3,
  retries: 0,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    // Without a graphics card, each frame of an animation is costly.
    reducedMotion: process.env.TRANSLATE_ALL ? 'no-preference' : 'reduce',
    locale: 'en-GB',
    timezoneId: 'Europe/Athens',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      // Guests' browsers have the back/forward cache, and coming back from the store must survive it.
      ignoreDefaultArgs: ['--disable-back-forward-cache'],
      args: chromiumFlags,
    },
  },
});
