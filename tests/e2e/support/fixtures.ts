import { type BrowserContext, type BrowserContextOptions, expect, type Page } from '@playwright/test';
import { test as base } from './carriers';
import { type DemoStore, demoStoreAt } from './demo-store';
import { type Owner, signUp } from './owner';
import { keepTranslating } from './translation';
import { type Server, startServer } from '../../../scripts/demo-server';
import type { Settings } from '../../../scripts/doro-process';

interface Fixtures {
  /** Tests with the same settings share a server. Only the one without any has the demo's samples, which are slow to make. */
  settings: Settings | undefined;
  server: Server;
  /** Runs the test under a browser's page translation. `TRANSLATE_ALL=1` runs every test that way. */
  translated: boolean;
  /** Console errors that this test provokes on purpose; any other fails it. */
  expectErrors: (pattern: RegExp) => void;
  /** In place of `test.step`, so that the errors which one step expects are not excused in the others. */
  step: (title: string, body: () => Promise<void>) => Promise<void>;
  /** Another person's browser: a phone, unless the options say otherwise. */
  newVisitor: (options?: BrowserContextOptions) => Promise<Page>;
  /** Signed in on a client of their own, not in `page`. */
  owner: Owner;
  /** A second account, like `owner`. */
  partner: Owner;
  demoStore: DemoStore;
  errorWatch: { watch: (context: BrowserContext) => void; expected: RegExp[]; check: () => void };
}

const phone: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  isMobile: true,
  hasTouch: true,
};

/** For `test.use` in the main journeys: animated, and under a browser's page translation. */
export const underTranslation = { translated: true, reducedMotion: 'no-preference' } as const;

export const test = base.extend<Fixtures, { servers: Map<string, Server> }>({
  settings: [undefined, { option: true }],
  translated: [Boolean(process.env.TRANSLATE_ALL), { option: true }],
  servers: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const servers = new Map<string, Server>();
      await provide(servers);
      await Promise.all([...servers.values()].map((server) => server.remove()));
    },
    { scope: 'worker' },
  ],
  server: [
    async ({ servers, settings }, provide) => {
      const key = JSON.stringify(settings ?? null);
      const server =
        servers.get(key) ?? (await startServer(settings && { DEMO_SAMPLES: 'off', ...settings }));
      servers.set(key, server);
      await provide(server);
    },
    { timeout: 90_000 },
  ],
  baseURL: ({ server }, provide) => provide(server.url),
  errorWatch: [
    async ({ context, translated }, provide, testInfo) => {
      const errors: string[] = [];
      const expected: RegExp[] = [];
      const watch = (watched: BrowserContext): void => {
        if (translated) void watched.addInitScript(keepTranslating);
        watched.on('weberror', (error) => errors.push(String(error.error())));
        watched.on('console', (message) => {
          if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`);
        });
      };
      watch(context);
      const check = (): void =>
        expect(errors.splice(0).filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual(
          [],
        );
      await provide({ watch, expected, check });
      // CI keeps no screenshots, so its output has to say what was on the screen.
      if (testInfo.status !== testInfo.expectedStatus)
        for (const page of context.pages())
          console.log(page.url(), await page.locator('body').ariaSnapshot({ timeout: 2000 }).catch(String));
      check();
    },
    { auto: true },
  ],
  expectErrors: ({ errorWatch }, provide) => provide((pattern) => errorWatch.expected.push(pattern)),
  step: ({ errorWatch: { expected, check } }, provide) =>
    provide((title, body) =>
      base.step(title, async () => {
        const before = expected.length;
        await body();
        check();
        expected.length = before;
      }),
    ),
  newVisitor: async ({ browser, errorWatch }, provide) => {
    const contexts: BrowserContext[] = [];
    await provide(async (options) => {
      const context = await browser.newContext({ ...phone, ...options });
      contexts.push(context);
      errorWatch.watch(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  demoStore: ({ request, server }, provide) => provide(demoStoreAt(request, server.url)),
  partner: async ({ playwright, server }, provide) => {
    const client = await playwright.request.newContext({ baseURL: server.url });
    await provide(await signUp(client, server));
    await client.dispose();
  },
  owner: async ({ request, server }, provide) => provide(await signUp(request, server)),
});
