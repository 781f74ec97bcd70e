import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

export function findChromium(): string | undefined {
  const { CHROMIUM_PATH: chosen, PATH: folders = '' } = process.env;
  const candidates = chosen
    ? [chosen]
    : folders.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return candidates.find((candidate) => existsSync(candidate));
}
