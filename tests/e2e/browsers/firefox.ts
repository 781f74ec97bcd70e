import { spawn } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { findFirefox } from '../../../scripts/find-browsers';
import { type Engine, phoneSize } from './driver';
import { connectMarionette } from './marionette';
import { driverOver, type Send, stop } from './webdriver';

const preferences = {
  'marionette.port': 0,
  'toolkit.legacyUserProfileCustomizations.stylesheets': true,
  'ui.prefersReducedMotion': 1,
  'ui.useOverlayScrollbars': 1,
  'browser.dom.window.dump.enabled': true,
  'devtools.console.stdout.content': true,
  // With no names resolved, it reaches none of its own services. The tests' servers have numeric addresses.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.update.disabledForTesting': true,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  // These start processes that no page uses.
  'dom.ipc.processPrelaunch.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.newtab.preload': false,
  'browser.startup.page': 0,
};

/** The toolbars would keep the window wider than a phone. */
const noToolbars = ':root { min-width: 0 !important } #navigator-toolbox { display: none !important }';

async function makeProfile(): Promise<string> {
  const profile = await mkdtemp(join(tmpdir(), 'doro-firefox-'));
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  await writeFile(join(profile, 'user.js'), lines);
  await mkdir(join(profile, 'chrome'));
  await writeFile(join(profile, 'chrome/userChrome.css'), noToolbars);
  return profile;
}

export async function startFirefox(): Promise<Engine> {
  const path = findFirefox();
  if (!path) throw new Error('Firefox was not found.');
  const profile = await makeProfile();
  const firefox = spawn(path, ['--headless', '--marionette', '--no-remote', '--profile', profile], {
    env: { PATH: process.env.PATH, HOME: profile, MOZ_CRASHREPORTER_DISABLE: '1' },
  });
  const errors: string[] = [];
  for (const output of [firefox.stdout, firefox.stderr])
    createInterface(output).on('line', (line) => {
      if (line.startsWith('JavaScript error: http')) errors.push(line);
    });
  const port = (): Promise<number> =>
    readFile(join(profile, 'MarionetteActivePort'), 'utf8').then(Number, () => 0);
  await expect.poll(port, { intervals: [100], timeout: 60_000 }).toBeGreaterThan(0);
  const call = await connectMarionette(await port());
  await call('WebDriver:NewSession');
  const send: Send = (command, parameters) => call(`WebDriver:${command}`, parameters);
  await send('SetWindowRect', phoneSize);
  const driver = driverOver(send);

  // Firefox takes seconds to start, so the tests share one window. All their pages have one origin.
  async function forget(): Promise<void> {
    await driver.goto(await driver.run(() => `${location.origin}/robots.txt`, undefined));
    await driver.run(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()), undefined);
    await call('WebDriver:DeleteAllCookies');
  }

  return {
    open: async () => ({ ...driver, errors: async () => errors.splice(0), close: forget }),
    close: async () => {
      await stop(firefox);
      await rm(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
