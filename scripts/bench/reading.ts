import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import autocannon from 'autocannon';
import { freePort, launch } from '../doro-process';
import { type Figure, median } from './figures';
import { addRegistries } from './population';
import { BenchSite } from './site';

const load = { connections: 32, headers: { 'accept-encoding': 'gzip' } };

async function requestsPerSecond(options: autocannon.Options): Promise<number> {
  const { requests, non2xx, errors, duration } = await autocannon({ ...load, ...options });
  if (non2xx + errors > 0) throw new Error(`${non2xx + errors} requests to ${options.url} failed`);
  return requests.total / duration;
}

export function guestReads(): Promise<Figure[]> {
  return BenchSite.with(async (site) => {
    const url = `${site.url}/api/v1/registries/${await site.createList(100)}/items`;
    await site.restart();
    await site.storeCalls();
    const [body = ''] = await Promise.all(Array.from({ length: 200 }, async () => (await fetch(url)).text()));
    const coldCalls = await site.storeCalls();

    const [port, bodyFile] = [await freePort(), join(site.dataDir, 'body.gz')];
    writeFileSync(bodyFile, gzipSync(body));
    const command = [process.execPath, '--import', 'tsx', join(import.meta.dirname, 'base-server.ts')];
    const base = await launch({ PORT: String(port), BODY_FILE: bodyFile }, { command, cwd: process.cwd() });
    const rounds: { ours: number; base: number }[] = [];
    try {
      // Short enough to end within the minute that prices are kept. The first round warms both up.
      for (let round = 0; round < 6; round++) {
        const ours = await requestsPerSecond({ url, duration: 4 });
        rounds.push({
          ours,
          base: await requestsPerSecond({ url: `http://127.0.0.1:${port}/`, duration: 4 }),
        });
      }
    } finally {
      await base.stop();
    }
    const [, ...warm] = rounds;
    const ratio = median(warm.map(({ ours, base }) => ours / base));
    const rate = (side: 'ours' | 'base'): number => Math.round(median(warm.map((round) => round[side])));
    const [warmCalls, peak] = [await site.storeCalls(), site.memoryMiB('VmHWM')];
    return [
      {
        name: "A guest's read of 100 items",
        measured: `${ratio.toFixed(2)} × the base (${rate('ours')} and ${rate('base')} a second)`,
        isMet: ratio >= 0.7,
      },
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
