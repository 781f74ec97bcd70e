import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/find-chromium';
import { chromiumFlags } from './tests/e2e/support/chromium-flags';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  projects: [
    { name: 'plain' },
    // The main journeys again, under a browser's page translation. `TRANSLATE_ALL=1` runs every test that way too.
    {
      name: 'translated',
      testMatch: process.env.TRANSLATE_ALL ? '*.spec.ts' : /\/(journey|receiving|served-page|account)\.spec/,
    },
  ],
  workers: 2,
  retries: 0,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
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
