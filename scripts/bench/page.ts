import { gzipSync } from 'node:zlib';
import { type Browser, chromium } from '@playwright/test';
import { findChromium } from '../find-browsers';
import { type Figure, median } from './figures';
import { requestsPerSecond, withBase } from './load';
import { BenchSite } from './site';

interface Visit {
  scriptBytes: number;
  lcpMs: number;
  largest: string;
  cls: number;
  firstGiftMs: number;
}

const slow4g = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const observe = `window.vitals = { lcp: NaN, cls: 0 };
  new PerformanceObserver((list) => { for (const entry of list.getEntries()) Object.assign(vitals, { lcp: entry.startTime, largest: entry.element?.tagName }); })
    .observe({ type: 'largest-contentful-paint', buffered: true });
  new PerformanceObserver((list) => { for (const entry of list.getEntries()) vitals.cls += entry.value; })
    .observe({ type: 'layout-shift', buffered: true });
  // The frame in which a gift first stands, or the first paint if that comes later.
  (function look() {
    requestAnimationFrame(() => document.querySelector('main li h3') ? setTimeout(() => (vitals.gift = performance.now())) : look());
  })();`;

async function visit(browser: Browser, url: string): Promise<Visit> {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    isMobile: true,
    locale: 'el-GR',
  });
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Network.emulateNetworkConditions', slow4g);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(observe);
  const sizes: Promise<number>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) sizes.push(response.body().then((body) => gzipSync(body).length));
  });
  await page.goto(url);
  await page.locator('h3').first().waitFor();
  await page.waitForTimeout(4000);

  const { lcp, largest, cls, gift } = await page.evaluate<{
    lcp: number;
    largest: string;
    cls: number;
    gift: number;
  }>('vitals');
  const paintMs = await page.evaluate<number>(
    "performance.getEntriesByName('first-contentful-paint')[0].startTime",
  );
  const scriptBytes = (await Promise.all(sizes)).reduce((total, size) => total + size, 0);
  await context.close();
  return { scriptBytes, lcpMs: lcp, largest, cls, firstGiftMs: Math.max(gift, paintMs) };
}

type Typical = (figure: Exclude<keyof Visit, 'largest'>) => number;

async function visitOften(url: string): Promise<Typical> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium was not found. Put it on PATH, or set CHROMIUM_PATH to it.');
  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-background-networking', '--disable-component-update'],
  });
  const visits: Visit[] = [];
  try {
    await fetch(url);
    for (let run = 0; run < 5; run++) visits.push(await visit(browser, url));
  } finally {
    await browser.close();
  }
  return (figure) => median(visits.map((each) => each[figure]));
}

async function rateFigure(site: BenchSite, url: string, html: string): Promise<Figure> {
  const ratios = await withBase(site, html, async (baseUrl) => {
    const rounds: number[] = [];
    for (let round = 0; round < 4; round++)
      rounds.push(
        (await requestsPerSecond({ url, duration: 3 })) /
          (await requestsPerSecond({ url: baseUrl, duration: 3 })),
      );
    return rounds.slice(1);
  });
  return {
    name: "The page's rate, warm",
    measured: `${median(ratios).toFixed(2)} × the base`,
    isMet: median(ratios) >= 0.5,
  };
}

export function guestPage(): Promise<Figure[]> {
  return BenchSite.with(async (site) => {
    const url = `${site.url}/registry/${await site.createList(100)}?lang=el`;
    const served = await visitOften(url);
    const html = await (await fetch(url)).text();
    const rate = await rateFigure(site, url, html);
    await site.restart({ SERVER_RENDERING: 'off' });
    const inBrowser = await visitOften(url);
    const compare = (name: string, figure: 'firstGiftMs' | 'lcpMs', most: number): Figure => ({
      name,
      measured: `${(served(figure) / inBrowser(figure)).toFixed(2)} × (${served(figure).toFixed(0)} and ${inBrowser(figure).toFixed(0)} ms)`,
      isMet: served(figure) <= most * inBrowser(figure),
    });
    const htmlBytes = gzipSync(html).length;
    return [
      compare('First gift, against client rendering', 'firstGiftMs', 0.45),
      compare('LCP, likewise', 'lcpMs', 0.7),
      { name: 'CLS', measured: served('cls').toFixed(3), isMet: served('cls') < 0.05 },
      {
        name: 'Gzipped JavaScript',
        measured: `${served('scriptBytes')} bytes`,
        isMet: served('scriptBytes') <= 140_000,
      },
      { name: 'Gzipped HTML', measured: `${htmlBytes} bytes`, isMet: htmlBytes <= 25_000 },
      rate,
    ];
  });
}
