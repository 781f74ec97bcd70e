import { writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { test as base } from '../support/mailing';
import type { Engine } from './driver';
import { modes } from './modes';
import { type Tab, tabOf } from './tab';

export const test = base.extend<{ tab: Tab; runsScripts: boolean }, { engine: Engine }>({
  settings: {},
  // The other tests' watch would start Chromium in every mode.
  errorWatch: [undefined, { auto: true }],
  engine: [
    async ({ launchOptions }, provide, { project }) => {
      const engine = await modes[project.name].start(launchOptions);
      await provide(engine);
      await engine.close();
    },
    { scope: 'worker', timeout: 90_000 },
  ],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  runsScripts: ({}, provide, { project }) => provide(modes[project.name].runsScripts),
  tab: async ({ engine, server }, provide, testInfo) => {
    const driver = await engine.open();
    try {
      await provide(tabOf(driver, server.url));
      if (testInfo.status !== testInfo.expectedStatus) {
        // CI keeps no screenshots, so its output has to say what was on the screen.
        console.log(await driver.run(() => `${location.href}\n${document.body.innerText}`, undefined));
        await writeFile(testInfo.outputPath('screen.png'), await driver.screenshot());
      }
      const { provokes } = modes[testInfo.project.name];
      expect((await driver.errors()).filter((error) => !provokes?.test(error))).toEqual([]);
    } finally {
      await driver.close();
    }
  },
});
