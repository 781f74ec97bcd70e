import type { Page } from '@playwright/test';

/** The next POST to an address is done by the server, and its reply never arrives. */
export async function loseNextReply(page: Page, address: RegExp): Promise<void> {
  let isLost = false;
  await page.route(address, async (route) => {
    if (isLost || route.request().method() !== 'POST') return route.fallback();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
}
