import type autocannon from 'autocannon';
import type { Item } from '#shared/contracts/items';
import { type Figure, median } from './figures';
import { load, requestsPerSecond, withBase } from './load';
import { addRegistries } from './population';
import { BenchSite } from './site';

interface Reader {
  name: string;
  cookie: string;
}

async function readersOf(site: BenchSite, registryId: string): Promise<Reader[]> {
  const cookiesFrom = async (path: string, body: object): Promise<string> => {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`${site.url}/api/v1${path}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.headers
      .getSetCookie()
      .map((cookie) => cookie.split(';')[0])
      .join('; ');
  };
  const [item] = (await site.call<{ items: Item[] }>(`/registries/${registryId}/items`)).items;
  const account = await site.addAccount('guest@example.com');
  const visitor = await cookiesFrom('/checkouts', {
    cart: { registryId: null, lines: [{ productId: item?.productId }] },
  });
  const holder = await cookiesFrom('/checkouts', { cart: { registryId, lines: [{ itemId: item?.id }] } });
  return [
    { name: 'no cookie', cookie: '' },
    { name: "a visitor's cookie", cookie: visitor },
    { name: 'signed in', cookie: await cookiesFrom('/sessions', account) },
    { name: 'with a hold', cookie: holder },
  ];
}

export function guestReads(): Promise<Figure[]> {
  return BenchSite.with(async (site) => {
    const registryId = await site.createList(100);
    const url = `${site.url}/api/v1/registries/${registryId}/items`;
    const readers = await readersOf(site, registryId);
    await site.restart();
    await site.storeCalls();
    const [body = ''] = await Promise.all(Array.from({ length: 200 }, async () => (await fetch(url)).text()));
    const coldCalls = await site.storeCalls();

    const rounds: { ours: number[]; base: number }[] = [];
    let warmCalls = 0;
    await withBase(site, body, async (baseUrl) => {
      // The first round warms both servers up.
      for (let round = 0; round < 6; round++) {
        const ours: number[] = [];
        for (const { cookie } of readers)
          ours.push(
            await requestsPerSecond({
              url,
              duration: 3,
              headers: { ...load.headers, ...(cookie && { cookie }) },
            }),
          );
        rounds.push({
          ours,
          base: await requestsPerSecond({ url: baseUrl, duration: 3 }),
        });
        // Prices are kept for a minute, and three rounds end within it.
        if (round === 2) warmCalls = await site.storeCalls();
      }
    });
    const [, ...warm] = rounds;
    const peak = site.memoryMiB('VmHWM');
    const baseRate = Math.round(median(warm.map((round) => round.base)));
    return [
      ...readers.map(({ name }, index): Figure => {
        const ratio = median(warm.map(({ ours, base }) => (ours[index] ?? 0) / base));
        const rate = Math.round(median(warm.map(({ ours }) => ours[index] ?? 0)));
        const measured = `${ratio.toFixed(2)} × the base (${rate} and ${baseRate} a second)`;
        return { name: `A read of 100 items, ${name}`, measured };
      }),
      { name: 'Store calls while warm', measured: String(warmCalls), isMet: warmCalls === 0 },
      {
        name: 'Store calls for 200 guests on a cold list',
        measured: String(coldCalls),
        isMet: coldCalls <= 3,
      },
      { name: 'Peak memory under that load', measured: `${peak.toFixed(0)} MiB`, isMet: peak < 200 },
    ];
  });
}

export function memoryOverTime(): Promise<Figure[]> {
  return BenchSite.with(async (site) => {
    const ids = await addRegistries(site, await site.createList(100), 10_000, 30);
    await site.restart();
    let next = 0;
    const setupRequest = (request: autocannon.Request): autocannon.Request => ({
      ...request,
      path: `/api/v1/registries/${ids[next++ % ids.length]}/items`,
    });
    const minutes: number[] = [];
    for (let minute = 0; minute < 5; minute++) {
      const samples: number[] = [];
      const sampler = setInterval(() => samples.push(site.memoryMiB('VmRSS')), 1000);
      await requestsPerSecond({ url: site.url, duration: 60, requests: [{ setupRequest }] }).finally(() =>
        clearInterval(sampler),
      );
      minutes.push(median(samples));
    }
    const [peak, growth] = [site.memoryMiB('VmHWM'), (minutes[4] ?? 0) / (minutes[1] ?? 0)];
    return [
      {
        name: 'Memory across 10,000 registries',
        measured: `${minutes.map(Math.round).join(', ')} MiB by minute; peak ${peak.toFixed(0)}; ${next} reads`,
        isMet: peak < 200 && growth < 1.05,
      },
    ];
  });
}
