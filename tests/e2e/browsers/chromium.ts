import {
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type ElementHandle,
  type LaunchOptions,
} from '@playwright/test';
import { type Driver, type Engine, locate, phoneSize, type Target } from './driver';

export async function startChromium(
  launchOptions: LaunchOptions,
  options: BrowserContextOptions = {},
  prepare?: (context: BrowserContext) => Promise<void>,
): Promise<Engine> {
  const browser = await chromium.launch(launchOptions);

  async function open(): Promise<Driver> {
    const context = await browser.newContext({
      viewport: phoneSize,
      isMobile: true,
      hasTouch: true,
      ...options,
    });
    const errors: string[] = [];
    context.on('weberror', (error) => errors.push(String(error.error())));
    context.on('console', (message) => {
      // A form that comes back with its errors has the status 422.
      if (message.type() === 'error' && !message.text().includes('status of 422'))
        errors.push(`${message.text()} ${message.location().url}`);
    });
    await prepare?.(context);
    const page = await context.newPage();

    const act = async (
      target: Target,
      action: (element: ElementHandle) => Promise<void>,
    ): Promise<boolean> => {
      const element = (await page.evaluateHandle(locate, target).catch(() => undefined))?.asElement();
      if (!element) return false;
      try {
        await action(element);
        return true;
      } catch (error) {
        if (String(error).includes('not attached')) return false;
        throw error;
      }
    };

    return {
      errors: async () => errors,
      goto: async (url) => void (await page.goto(url)),
      // Playwright's own waits for events that a page from the back/forward cache does not send.
      back: () => page.evaluate(() => history.back()),
      run: (script, argument) => page.evaluate(script as never, argument),
      click: (target) => act(target, (element) => element.click()),
      fill: (target, text) => act(target, (element) => element.fill(text)),
      screenshot: () => page.screenshot(),
      close: () => context.close(),
    };
  }
  return { open, close: () => browser.close() };
}
