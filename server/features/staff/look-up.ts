import { tidyEmail } from '#shared/rules/text';
import type { Db } from '#server/platform/db/schema';
import { findRegistry } from '../registries/queries';
import { readingsOf, wordsOf } from '../search/folding';
import { allNames, registriesWithEmail, registryOfOrder } from './queries';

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

async function candidates(db: Db, clue: string): Promise<(string | null)[]> {
  const orderNumber = /^#?(\d{1,9})$/.exec(clue)?.[1];
  if (orderNumber) return [await registryOfOrder(db, Number(orderNumber))];
  if (clue.includes('@')) return registriesWithEmail(db, tidyEmail(clue));
  return [(await findRegistry(db, clue))?.id ?? null, ...(await registriesNamed(db, clue))];
}

/** The registries that an id, slug, order number, e-mail address or name leads to. */
export async function lookUpRegistries(db: Db, clue: string): Promise<string[]> {
  return [...new Set(await candidates(db, clue.trim()))].filter((id) => id !== null);
}
