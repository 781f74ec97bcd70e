import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first is Chromium without its windows, which takes a fifth less time over the tests. */
const chromiumNames = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

function findProgram(names: string[], chosen?: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = chosen ? [chosen] : names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find((candidate) => existsSync(candidate));
}

export function findChromium(): string | undefined {
  return findProgram(chromiumNames, process.env.CHROMIUM_PATH);
}

export function findFirefox(): string | undefined {
  return findProgram(['firefox-esr', 'firefox'], process.env.FIREFOX_PATH);
}

/** WebKitGTK has no headless mode, so it also needs a virtual screen. */
export function findWebKitDriver(): string | undefined {
  return findProgram(['Xvfb']) && findProgram(['WebKitWebDriver']);
}
