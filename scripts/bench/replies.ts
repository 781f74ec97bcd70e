import { type Figure, median, millisecondsOf, seededRandom } from './figures';
import { BenchSite } from './site';

const given = 'Μαρία Γιώργος Ελένη Νίκος Κατερίνα Δημήτρης Σοφία Κώστας Όλγα Πέτρος'.split(' ');
const syllables = 'κα λο μπε ρου στα θε δρα ζου νε φλα'.split(' ');

/** Each is its own, and the ten first names are as common as real ones. */
function nameOf(number: number): string {
  const digits = [...String(Math.floor(number / 10)).padStart(4, '0')];
  return `${given[number % 10]} ${digits.map((digit) => syllables[Number(digit)]).join('')}γλου`;
}

interface Rush {
  /** From the first reply until the owner has read totals that hold them all. */
  ms: number;
  listedMs: number;
  unlistedMs: number;
}

async function rushOf(site: BenchSite, replies: number, guests: number): Promise<Rush> {
  const path = `/registries/${await site.createList(0)}`;
  const rows = Array.from({ length: guests }, (_, number) => `${nameOf(number)};2`);
  await site.call(`${path}/guests/import`, ['Όνομα;Άτομα', ...rows].join('\n'));
  const { url } = await site.call<{ url: string }>(`${path}/reply-link`, {}, { method: 'PUT' });
  const random = seededRandom(replies);
  const times: Record<'listed' | 'unlisted', number[]> = { listed: [], unlisted: [] };
  const ms = await millisecondsOf(async () => {
    for (let number = 0; number < replies; number++) {
      const kind = random() < 0.5 ? 'listed' : 'unlisted';
      const reply = {
        name: nameOf(number + (kind === 'listed' ? 0 : 50_000)),
        attending: true,
        partySize: 2,
      };
      times[kind].push(
        await millisecondsOf(() => site.call(`/reply-links/${url.split('/').pop()}/replies`, reply)),
      );
    }
    const { totals } = await site.call<{ totals: { peopleComing: number } }>(`${path}/guests?limit=1`);
    if (totals.peopleComing !== 2 * times.listed.length)
      throw new Error('The totals do not hold every listed reply');
  });
  return { ms, listedMs: median(times.listed), unlistedMs: median(times.unlisted) };
}

const medianRush = (replies: number, guests: number): Promise<Rush> =>
  BenchSite.with(async (site) => {
    await rushOf(site, 300, 500);
    const rushes: Rush[] = [];
    for (let round = 0; round < 3; round++) rushes.push(await rushOf(site, replies, guests));
    const of = (figure: keyof Rush): number => median(rushes.map((rush) => rush[figure]));
    return { ms: of('ms'), listedMs: of('listedMs'), unlistedMs: of('unlistedMs') };
  });

export async function linkReplies(): Promise<Figure[]> {
  const [small, large] = [await medianRush(100, 500), await medianRush(1000, 5000)];
  const [ratio, gap] = [large.ms / small.ms, large.listedMs / large.unlistedMs];
  return [
    {
      name: '1,000 replies to 5,000, against 100 to 500',
      measured: `${ratio.toFixed(1)} × (${large.ms.toFixed(0)} ms)`,
      isMet: ratio <= 12,
    },
    {
      name: '  A listed name against an unlisted one',
      measured: `${gap.toFixed(2)} × (${large.listedMs.toFixed(2)} and ${large.unlistedMs.toFixed(2)} ms)`,
      isMet: Math.abs(gap - 1) <= 0.05,
    },
  ];
}
