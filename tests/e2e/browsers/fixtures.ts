import { writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { test as base } from '../support/mailing';
import type { Driver, Engine } from './driver';
import { type Mode, modes } from './modes';
import { type Tab, tabOf } from './tab';

/** A mode that failed to stop the scripts would pass every journey and prove nothing. */
async function expectMode(driver: Driver, { runsScripts, provokes }: Mode): Promise<void> {
  const errors = await driver.errors();
  expect(errors.filter((error) => !provokes?.test(error))).toEqual([]);
  const areOff = await driver.run(() => matchMedia('(scripting: none)').matches, undefined);
  expect(areOff || errors.length > 0, 'scripts are off or broken').toBe(!runsScripts);
}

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
        console.log(
          await driver.run(
            () => `${location.href}\n${document.body.innerText.replace(/\s+/g, ' ')}`,
            undefined,
          ),
        );
        await writeFile(testInfo.outputPath('screen.png'), await driver.screenshot());
      }
      if (testInfo.status !== 'skipped') await expectMode(driver, modes[testInfo.project.name]);
    } finally {
      await driver.close();
    }
  },
});
