import type { Db } from '#server/platform/db/schema';
import type { RegistryRow } from '../registries/queries';
import { type RegistrySearch, searchRegistries, storedNamesAmong } from './queries';
import { type Match, nameMatches, nameSlips, type WordMatches } from './terms';

const mostNear = 6;
const mostWords = 4;

type Filters = Pick<RegistrySearch, 'type' | 'date' | 'listedOn'>;

const asSurname = ([whole, otherForm]: WordMatches): Match[] =>
  [...whole, ...otherForm]
    .filter(({ fields }) => fields.includes('surname'))
    .map((match) => ({ ...match, fields: ['surname'] }));

/** An unknown form of a first name mostly starts as the name does. */
function startingAlike(words: WordMatches[]): Match[] {
  const starts = words.flatMap(([whole]) =>
    whole.flatMap(({ terms }) => terms.map((term) => term.slice(0, 2))),
  );
  return [{ fields: ['given'], terms: [...new Set(starts)], asStart: true }];
}

/** Ever looser searches. None goes by one first name alone, which would list strangers. */
async function looserSearches(db: Db, name: string): Promise<Match[][][]> {
  const words = nameMatches(name).slice(0, mostWords);
  const slips = await Promise.all(
    nameSlips(name)
      .slice(0, mostWords)
      .map((terms) => storedNamesAmong(db, terms)),
  );
  const withSlips = words.map((word, index): Match[] => [
    ...word.flat(),
    { fields: ['given', 'surname'], terms: slips[index] ?? [] },
  ]);
  const without = (word: WordMatches): WordMatches[] => words.filter((other) => other !== word);
  const surnames = words.length > 1 ? words : [];
  return [
    ...(slips.flat().length > 0 ? [withSlips] : []),
    ...(words.length > 2 ? words.toReversed().map((word) => without(word).map((other) => other.flat())) : []),
    ...surnames.map((word) => [asSurname(word), startingAlike(without(word))]),
    ...surnames.map((word) => [asSurname(word)]),
  ];
}

/** Lists that nearly match a name, closest first. The city and the other filters still hold. */
export async function nearRegistries(
  db: Db,
  name: string,
  city: Match[][],
  filters: Filters,
): Promise<RegistryRow[]> {
  const found = new Map<string, RegistryRow>();
  for (const words of await looserSearches(db, name)) {
    const search = { ...filters, words: [...words, ...city], unlessAll: null, afterId: '', limit: mostNear };
    for (const row of await searchRegistries(db, search)) found.set(row.id, row);
    if (found.size >= mostNear) break;
  }
  return [...found.values()].slice(0, mostNear);
}
