import { type Figure, median, millisecondsOf } from './figures';
import { multiplyItems } from './population';
import { BenchSite } from './site';

interface Cost {
  ms: number;
  /** The peak, above what the server held before the work. */
  addedMiB: number;
}

type Work = () => Promise<unknown>;

/** Each size gets a server of its own, so that one's garbage is not the other's room. */
async function costOf(site: BenchSite, runs: Work[]): Promise<Cost> {
  await site.restart();
  await site.call('/me');
  const before = site.memoryMiB('VmRSS');
  site.resetPeakMemory();
  const times: number[] = [];
  for (const run of runs) times.push(await millisecondsOf(run));
  return { ms: median(times), addedMiB: site.memoryMiB('VmHWM') - before };
}

/** As its owner reads it, which is never served from ready bytes. */
const listOf = (hundreds: number): Promise<Cost> =>
  BenchSite.with(async (site) => {
    const id = await site.createList(100);
    await multiplyItems(site, id, hundreds);
    return costOf(
      site,
      Array<Work>(15).fill(() => site.call(`/registries/${id}/items`)),
    );
  });

const importOf = (rows: number): Promise<Cost> =>
  BenchSite.with(async (site) => {
    const guests = Array.from(
      { length: rows },
      (_, n) => `Οικογένεια Δοκιμή;guest${n}@example.com;69${70_000_000 + n}`,
    );
    const file = ['Όνομα;Email;Τηλέφωνο', ...guests].join('\r\n');
    const runs: Work[] = [];
    for (let run = 0; run < 5; run++) {
      const id = await site.createList(0);
      runs.push(() => site.call(`/registries/${id}/guests/import`, file));
    }
    return costOf(site, runs);
  });

function compare(name: string, large: Cost, small: Cost): Figure {
  const [time, memory] = [large.ms / small.ms, large.addedMiB / small.addedMiB];
  const measured = `time ${time.toFixed(1)} × (${large.ms.toFixed(0)} ms); memory ${memory.toFixed(1)} × (${large.addedMiB.toFixed(0)} MiB added)`;
  return { name, measured, isMet: time <= 12 && memory <= 12 };
}

export async function scaling(): Promise<Figure[]> {
  return [
    compare('1,000 items against 100', await listOf(10), await listOf(1)),
    compare('Importing 5,000 rows against 500', await importOf(5000), await importOf(500)),
  ];
}
