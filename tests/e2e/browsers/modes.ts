import type { BrowserContext, LaunchOptions } from '@playwright/test';
import { startChromium } from './chromium';
import type { Engine } from './driver';
import { startFirefox } from './firefox';
import { startWebKit } from './webkit';

export interface Mode {
  /** Takes the options with which the other browser tests launch Chromium. */
  start: (chromiumOptions: LaunchOptions) => Promise<Engine>;
  runsScripts: boolean;
  /** The error that this mode must provoke. Any other fails the test. */
  provokes?: RegExp;
}

const newerCss = /:has\(|:is\(|:where\(|:focus-visible|@container|(?<=\d)(cq[iw]|[dsl]vh)|aspect-ratio/g;

/** As in an old browser, no script of ours parses and newer CSS means nothing. The store's pages are left alone. */
async function actOld(context: BrowserContext): Promise<void> {
  await context.route(
    ({ pathname }) => /^\/assets\/.*\.js$/.test(pathname),
    (route) => route.fulfill({ contentType: 'text/javascript', body: 'syntax error' }),
  );
  await context.route(
    ({ pathname }) => /^\/assets\/.*\.css$/.test(pathname),
    async (route) => {
      const css = await (await route.fetch()).text();
      await route.fulfill({
        contentType: 'text/css',
        body: css.replace(newerCss, (word) => word.replace(/\w/, 'x$&')),
      });
    },
  );
}

/** By the name of their project in `playwright.config.ts`. */
export const modes: Record<string, Mode> = {
  chromium: { runsScripts: true, start: startChromium },
  firefox: { runsScripts: true, start: startFirefox },
  webkit: { runsScripts: true, start: startWebKit },
  'scripts-off': {
    runsScripts: false,
    start: (options) => startChromium(options, { javaScriptEnabled: false }),
  },
  'scripts-broken': {
    runsScripts: false,
    provokes: /^SyntaxError/,
    start: (options) => startChromium(options, {}, actOld),
  },
};
