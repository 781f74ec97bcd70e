import { type Figure, millisecondsOf, percentile, seededRandom } from './figures';
import { addRegistries, cities, firstNames, pickOften, surnames } from './population';
import { BenchSite } from './site';

type Question = (random: () => number) => Record<string, string>;

const surname = (random: () => number): string => pickOften(surnames, random);

const questions: Record<string, Question> = {
  'a surname': (random) => ({ name: surname(random) }),
  'the commonest, in Greeklish': () => ({ name: 'papadopoulou' }),
  'a first name': (random) => ({ name: pickOften(firstNames, random) }),
  'both names': (random) => ({ name: `${pickOften(firstNames, random)} ${surname(random)}` }),
  'the start of a surname': (random) => ({ name: surname(random).slice(0, 5) }),
  'a surname and a city': (random) => ({ name: surname(random), city: pickOften(cities, random) }),
  'a surname, type and month': (random) => ({ name: surname(random), type: 'baptism', month: '6' }),
  'a surname and an unknown first name': (random) => ({ name: `Ζουζού ${surname(random)}` }),
  nobody: () => ({ name: 'Ανύπαρκτος' }),
};

function timesAmong(count: number): Promise<Map<string, number[]>> {
  return BenchSite.with(async (site) => {
    await addRegistries(site, await site.createList(0), count);
    await site.restart();
    const random = seededRandom(1);
    const times = new Map(Object.keys(questions).map((kind): [string, number[]] => [kind, []]));
    for (let round = -50; round < 250; round++) {
      for (const [kind, ask] of Object.entries(questions)) {
        const url = `${site.url}/api/v1/registries?${new URLSearchParams(ask(random)).toString()}`;
        const time = await millisecondsOf(async () => {
          if (!(await (await fetch(url)).text()).startsWith('{"items"')) throw new Error(`${url} failed`);
        });
        if (round >= 0) times.get(kind)?.push(time);
      }
    }
    return times;
  });
}

export async function searching(): Promise<Figure[]> {
  const [small, large] = [await timesAmong(10_000), await timesAmong(100_000)];
  const compare = (kinds: string[]): { ratio: number; measured: string } => {
    const [before = 0, after = 0] = [small, large].map((times) =>
      percentile(
        kinds.flatMap((kind) => times.get(kind) ?? []),
        0.95,
      ),
    );
    return {
      ratio: after / before,
      measured: `${(after / before).toFixed(1)} × (${after.toFixed(1)} and ${before.toFixed(1)} ms)`,
    };
  };
  const all = compare(Object.keys(questions));
  return [
    { name: 'Search p95, 100,000 against 10,000', measured: all.measured, isMet: all.ratio <= 3 },
    ...Object.keys(questions).map((kind) => ({ name: `  ${kind}`, measured: compare([kind]).measured })),
  ];
}
