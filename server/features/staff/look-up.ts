import { normalisePhone } from '#shared/rules/phone';
import { tidyEmail, tidyLine } from '#shared/rules/text';
import type { Db } from '#server/platform/db/schema';
import { readingsOf, wordsOf } from '#server/platform/name-sounds';
import { findRegistry } from '../registries/queries';
import { searchByName } from '../search/service';
import { allNames, registriesWithEmail, registriesWithNumber, registriesWithPhone } from './queries';

async function registriesNamed(db: Db, name: string): Promise<(string | null)[]> {
  const wanted = wordsOf(name).map(readingsOf);
  if (wanted.length === 0) return [];
  return (await allNames(db))
    .filter(({ words }) => {
      const known = wordsOf(words.join(' ')).flatMap(readingsOf);
      return wanted.every((readings) => readings.some((reading) => known.includes(reading)));
    })
    .map(({ registryId }) => registryId);
}

export const maxFound = 30;

async function candidates(db: Db, clue: string): Promise<(string | null)[]> {
  if (clue.includes('@')) return registriesWithEmail(db, tidyEmail(clue));
  if (/\p{L}/u.test(clue)) {
    const { rows } = await searchByName(db, { name: clue, limit: maxFound + 1 });
    return [(await findRegistry(db, clue))?.id ?? null, ...rows.map(({ id }) => id)];
  }
  const digits = clue.replace(/\D/g, '');
  const phone = normalisePhone(clue, 'GR');
  return [
    ...(digits && digits.length <= 9 ? await registriesWithNumber(db, Number(digits)) : []),
    ...(phone ? await registriesWithPhone(db, phone, maxFound + 1) : []),
  ];
}

const distinct = (ids: (string | null)[]): string[] => [...new Set(ids)].filter((id) => id !== null);

/** The registries that an id, slug, list or order number, phone, e-mail address or owner's name leads to, from indexes alone. */
export async function lookUpRegistries(db: Db, clue: string): Promise<string[]> {
  return distinct(await candidates(db, tidyLine(clue)));
}

/** For the operator: whole names, givers' too. It reads every name, which the desk could not wait for. */
export async function lookUpWithGivers(db: Db, clue: string): Promise<string[]> {
  const named = clue.includes('@') || !/\p{L}/u.test(clue) ? [] : distinct(await registriesNamed(db, clue));
  return named.length > 0 ? named : lookUpRegistries(db, clue);
}
