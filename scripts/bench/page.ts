import { gzipSync } from 'node:zlib';
import { type Browser, chromium } from '@playwright/test';
import { findChromium } from '../find-chromium';
import { type Figure, median } from './figures';
import { BenchSite } from './site';

interface Visit {
  scriptBytes: number;
  lcpMs: number;
  largest: string;
  cls: number;
  /** Scripts and data that were asked for only after the first script had arrived. */
  lateRequests: string[];
}

const slow4g = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
/** Chrome's preset of that name, which adds 562 ms to every request to stand for a new connection. */
const devToolsSlow4g = {
  offline: false,
  latency: 562.5,
  downloadThroughput: 180_000,
  uploadThroughput: 84_375,
};

const observe = `window.vitals = { lcp: NaN, cls: 0 };
  new PerformanceObserver((list) => { for (const entry of list.getEntries()) Object.assign(vitals, { lcp: entry.startTime, largest: entry.element?.tagName }); })
    .observe({ type: 'largest-contentful-paint', buffered: true });
  new PerformanceObserver((list) => { for (const entry of list.getEntries()) vitals.cls += entry.value; })
    .observe({ type: 'layout-shift', buffered: true });`;

async function visit(browser: Browser, url: string, network: typeof slow4g): Promise<Visit> {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    isMobile: true,
    locale: 'el-GR',
  });
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Network.emulateNetworkConditions', network);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(observe);
  const sizes: Promise<number>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) sizes.push(response.body().then((body) => gzipSync(body).length));
  });
  await page.goto(url);
  await page.locator('h3').first().waitFor();
  await page.waitForTimeout(6000);

  const { lcp, largest, cls } = await page.evaluate<{ lcp: number; largest: string; cls: number }>('vitals');
  const requests = await page.evaluate<PerformanceResourceTiming[]>(
    "performance.getEntriesByType('resource').map((entry) => entry.toJSON())",
  );
  const firstScriptAt = Math.min(
    ...requests.filter(({ name }) => name.endsWith('.js')).map(({ responseEnd }) => responseEnd),
  );
  const late = requests.filter(
    ({ name, startTime }) => /\.js$|\/api\//.test(name) && startTime > firstScriptAt,
  );
  const scriptBytes = (await Promise.all(sizes)).reduce((total, size) => total + size, 0);
  await context.close();
  return {
    scriptBytes,
    lcpMs: lcp,
    largest,
    cls,
    lateRequests: late.map(({ name }) => new URL(name).pathname),
  };
}

export function guestPage(): Promise<Figure[]> {
  return BenchSite.with(async (site) => {
    const url = `${site.url}/registry/${await site.createList(100)}?lang=el`;
    const executablePath = findChromium();
    if (!executablePath)
      throw new Error('Chromium was not found. Put it on PATH, or set CHROMIUM_PATH to it.');
    const browser = await chromium.launch({
      executablePath,
      args: ['--disable-background-networking', '--disable-component-update'],
    });
    const [visits, harsher]: [Visit[], Visit[]] = [[], []];
    try {
      for (let run = 0; run < 5; run++) {
        visits.push(await visit(browser, url, slow4g));
        harsher.push(await visit(browser, url, devToolsSlow4g));
      }
    } finally {
      await browser.close();
    }
    const typical = (figure: 'scriptBytes' | 'lcpMs' | 'cls'): number =>
      median(visits.map((each) => each[figure]));
    const late = visits.at(-1)?.lateRequests ?? [];
    return [
      {
        name: "The guest's page: gzipped JavaScript",
        measured: `${typical('scriptBytes')} bytes`,
        isMet: typical('scriptBytes') <= 130_000,
      },
      {
        name: 'Requests that wait for a script',
        measured: late.join(' ') || 'none',
        isMet: late.length === 0,
      },
      {
        name: 'LCP on slow 4G',
        measured: `${(typical('lcpMs') / 1000).toFixed(2)} s (${visits[0]?.largest})`,
        isMet: typical('lcpMs') <= 2500,
      },
      {
        name: "  with Chrome's harsher preset",
        measured: `${(median(harsher.map(({ lcpMs }) => lcpMs)) / 1000).toFixed(2)} s`,
      },
      { name: 'CLS', measured: typical('cls').toFixed(3), isMet: typical('cls') < 0.05 },
    ];
  });
}
