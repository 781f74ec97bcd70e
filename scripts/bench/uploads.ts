import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import writeWorkbook from 'write-excel-file/node';
import { maxGuests, maxImagePixels, maxWholeImagePixels } from '#shared/limits';
import { type Figure, millisecondsOf, percentile } from './figures';
import { BenchSite } from './site';

const rows = (columns: number, filler: string): string[][] => [
  ['Name', 'Email', ...Array.from({ length: columns - 2 }, (_, column) => `Column ${column}`)],
  ...Array.from({ length: maxGuests }, (_, row) => [
    `Guest ${row}`,
    `guest${row}@example.com`,
    ...Array<string>(columns - 2).fill(filler),
  ]),
];

function photoOf(pixels: number, progressive: boolean): Promise<Buffer> {
  const side = Math.floor(Math.sqrt(pixels));
  return sharp({ create: { width: side, height: side, channels: 3, background: 'teal' } })
    .jpeg({ progressive, chromaSubsampling: '4:4:4' })
    .toBuffer();
}

/** A guest reads the list every 5 ms for as long as the work takes. */
export async function readDuring(
  site: BenchSite,
  path: string,
  work: Promise<unknown>,
): Promise<{ p99: number; peak: number }> {
  const state = { isDone: false };
  const done = work.finally(() => (state.isDone = true));
  done.catch(() => undefined);
  const times: number[] = [];
  let peak = 0;
  while (!state.isDone) {
    times.push(await millisecondsOf(async () => (await fetch(`${site.url}/api/v1${path}/items`)).text()));
    if (times.length % 10 === 0) peak = Math.max(peak, site.totalMemoryMiB());
    await sleep(5);
  }
  await done;
  return { p99: percentile(times, 0.99), peak };
}

export async function heavyUploads(): Promise<Figure[]> {
  const preview = { route: '/guests/import?preview=true', method: 'POST', type: 'text/csv' };
  const photo = { route: '/photo', method: 'PUT', type: 'image/jpeg' };
  // Just under the 2 MiB that a file may have.
  const csv = Buffer.from(rows(98, 'xyz').join('\n'));
  const uploads = [
    {
      ...preview,
      name: 'workbooks',
      type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
      // Just under the 16 MiB that a workbook may unpack to.
      file: await writeWorkbook(rows(90, 'x')).toBuffer(),
    },
    { ...preview, name: 'CSV files', file: csv },
    { ...preview, name: 'saved imports', route: '/guests/import', file: csv },
    { ...photo, name: 'photos', file: await photoOf(maxImagePixels, false) },
    { ...photo, name: 'progressive photos', file: await photoOf(maxWholeImagePixels, true) },
  ];
  return BenchSite.with(async (site) => {
    const path = `/registries/${await site.createList(100)}`;
    const others: string[] = [];
    while (others.length < 4) others.push(`/registries/${await site.createList(0)}`);
    await readDuring(site, path, sleep(2000));
    const idle = await readDuring(site, path, sleep(6000));
    const figures: Figure[] = [];
    for (const { name, route, file, ...how } of uploads) {
      const four = Promise.all(others.map((other) => site.call(other + route, file, how)));
      const { p99, peak } = await readDuring(site, path, four);
      figures.push({
        name: `A read beside four ${name}`,
        measured: `p99 ${(p99 / idle.p99).toFixed(1)} × idle (${p99.toFixed(1)} ms); ${peak.toFixed(0)} MiB with the worker`,
        isMet: p99 <= 5 * idle.p99 && peak < 400,
      });
    }
    return figures;
  });
}
