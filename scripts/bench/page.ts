import { gzipSync } from 'node:zlib';
import { type Browser, chromium } from '@playwright/test';
import { sum } from '#shared/money';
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
  /** Where a tap on "Give money" would have led in the first gift's frame. */
  givePath: string | undefined;
}

const slow4g = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const observe = `window.vitals = { lcp: NaN, cls: 0 };
  new PerformanceObserver((list) => { for (const entry of list.getEntries()) Object.assign(vitals, { lcp: entry.startTime, largest: entry.element?.tagName }); })
    .observe({ type: 'largest-contentful-paint', buffered: true });
  new PerformanceObserver((list) => { for (const entry of list.getEntries()) vitals.cls += entry.value; })
    .observe({ type: 'layout-shift', buffered: true });
  // The frame in which a gift first stands, or the first paint if that comes later.
  (function look() {
    requestAnimationFrame(() => document.querySelector('main li h3') ? setTimeout(found) : look());
  })();
  function found() {
    vitals.gift = performance.now();
    const link = document.querySelector('main a[href$="/give"]');
    const { x = 0, y = 0, width = 0, height = 0 } = link?.getBoundingClientRect() ?? {};
    if (link?.contains(document.elementFromPoint(x + width / 2, y + height / 2))) vitals.givePath = link.pathname;
  }`;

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

  const { lcp, largest, cls, gift, givePath } = await page.evaluate<{
    lcp: number;
    largest: string;
    cls: number;
    gift: number;
    givePath?: string;
  }>('vitals');
  const paintMs = await page.evaluate<number>(
    "performance.getEntriesByName('first-contentful-paint')[0].startTime",
  );
  const scriptBytes = sum(await Promise.all(sizes), (size) => size);
  await context.close();
  return { scriptBytes, lcpMs: lcp, largest, cls, givePath, firstGiftMs: Math.max(gift, paintMs) };
}

const typical = (visits: Visit[], figure: Exclude<keyof Visit, 'largest' | 'givePath'>): number =>
  median(visits.map((each) => each[figure]));

/** The addresses take turns, so that a busy moment slows them alike. */
async function visitOften(urls: string[], runs = 5): Promise<Visit[][]> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium was not found. Put it on PATH, or set CHROMIUM_PATH to it.');
  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-background-networking', '--disable-component-update'],
  });
  const visits = urls.map((): Visit[] => []);
  try {
    for (const url of urls) await fetch(url);
    for (let run = 0; run < runs; run++)
      for (const [index, url] of urls.entries()) visits[index]?.push(await visit(browser, url));
  } finally {
    await browser.close();
  }
  return visits;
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

const listOn = async (site: BenchSite): Promise<string> =>
  `${site.url}/registry/${await site.createList(100)}?lang=el`;

function timeFigure(
  name: string,
  figure: 'firstGiftMs' | 'lcpMs',
  most: number,
  sides: [Visit[], Visit[]],
): Figure {
  const [ours, theirs] = [typical(sides[0], figure), typical(sides[1], figure)];
  return {
    name,
    measured: `${(ours / theirs).toFixed(2)} × (${ours.toFixed(0)} and ${theirs.toFixed(0)} ms)`,
    isMet: ours <= most * theirs,
  };
}

async function giveMoneyFigure(url: string, visits: Visit[]): Promise<Figure> {
  let usable = 0;
  for (const { givePath } of visits) {
    const response = givePath ? await fetch(new URL(givePath, url)) : undefined;
    if (response?.ok && /<form[^>]* method="post"/i.test(await response.text())) usable += 1;
  }
  return {
    name: '"Give money" works at the first gift',
    measured: `in ${usable} of ${visits.length} visits`,
    isMet: usable === visits.length,
  };
}

async function besideTree(site: BenchSite, other: BenchSite): Promise<Figure[]> {
  const url = await listOn(site);
  const [ours = [], theirs = []] = await visitOften([url, await listOn(other)], 7);
  const [bytes, theirBytes] = [typical(ours, 'scriptBytes'), typical(theirs, 'scriptBytes')];
  return [
    timeFigure('First gift, against the other tree', 'firstGiftMs', 0.75, [ours, theirs]),
    await giveMoneyFigure(url, ours),
    {
      name: 'Gzipped JavaScript, likewise',
      measured: `${bytes} and ${theirBytes} bytes`,
      isMet: bytes <= theirBytes,
    },
    clsFigure(ours),
  ];
}

function clsFigure(visits: Visit[]): Figure {
  const cls = typical(visits, 'cls');
  return { name: 'CLS', measured: cls.toFixed(3), isMet: cls < 0.05 };
}

async function besideClientRendering(site: BenchSite): Promise<Figure[]> {
  const url = await listOn(site);
  const [served = []] = await visitOften([url]);
  const giveMoney = await giveMoneyFigure(url, served);
  const html = await (await fetch(url)).text();
  const rate = await rateFigure(site, url, html);
  await site.restart({ SERVER_RENDERING: 'off' });
  const [inBrowser = []] = await visitOften([url]);
  const [scriptBytes, htmlBytes] = [typical(served, 'scriptBytes'), gzipSync(html).length];
  return [
    timeFigure('First gift, against client rendering', 'firstGiftMs', 0.45, [served, inBrowser]),
    timeFigure('LCP, likewise', 'lcpMs', 0.7, [served, inBrowser]),
    giveMoney,
    clsFigure(served),
    { name: 'Gzipped JavaScript', measured: `${scriptBytes} bytes`, isMet: scriptBytes <= 140_000 },
    { name: 'Gzipped HTML, with its styles', measured: `${htmlBytes} bytes`, isMet: htmlBytes <= 30_000 },
    rate,
  ];
}

export function guestPage(): Promise<Figure[]> {
  const tree = process.env.BESIDE;
  return BenchSite.with((site) =>
    tree ? BenchSite.with((other) => besideTree(site, other), {}, tree) : besideClientRendering(site),
  );
}
