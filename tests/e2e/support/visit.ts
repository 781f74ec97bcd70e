import { expect, type Page, type Request } from '@playwright/test';
import { languages } from '#shared/languages';
import { textsIn } from './texts';

const placeholders = languages
  .map((language) => `[aria-label="${textsIn(language)('common:state.loading')}"]`)
  .join();

function pushAddress(address: string): void {
  const { idx = 0 } = (history.state ?? {}) as { idx?: number };
  history.pushState({ idx: idx + 1, key: crypto.randomUUID() }, '', address);
  dispatchEvent(new PopStateEvent('popstate', { state: history.state as unknown }));
}

async function isDrawn(loading: string): Promise<boolean> {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return !document.querySelector(loading);
}

/**
 * Goes to an address inside the running client, as Forward would, and waits until the new page has all its answers.
 * It costs a fraction of `page.goto`, but keeps the language and whatever the client has read already.
 */
export async function visit(page: Page, address: string): Promise<void> {
  // The page that is left must be there, or the client may not be listening yet.
  await page.waitForFunction(
    (loading) => document.querySelector('#root:not([data-served]) h1') && !document.querySelector(loading),
    placeholders,
  );

  const pending = new Set<Request>();
  let isQuiet = true;
  const start = (request: Request): void => {
    if (request.resourceType() === 'image') return;
    pending.add(request);
    isQuiet = false;
  };
  const end = (request: Request): void => void pending.delete(request);
  const isSettled = async (): Promise<boolean> => {
    isQuiet = pending.size === 0;
    return isQuiet && (await page.evaluate(isDrawn, placeholders)) && isQuiet;
  };
  page.on('request', start).on('requestfinished', end).on('requestfailed', end);
  await page.evaluate(pushAddress, address);
  await expect.poll(isSettled, { message: address, intervals: [40] }).toBe(true);
  page.off('request', start).off('requestfinished', end).off('requestfailed', end);
}
