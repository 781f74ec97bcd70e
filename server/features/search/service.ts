import { z } from 'zod';
import { dateInAthens } from '#shared/calendar';
import type { FoundRegistry, RegistryQuery } from '#shared/contracts/search';
import { decodeCursor, encodeCursor } from '#server/platform/cursor';
import type { Db } from '#server/platform/db/schema';
import type { Platform } from '#server/platform/platform';
import type { RegistryRow } from '../registries/queries';
import { readAddress, toRegistry } from '../registries/rules';
import { nearRegistries } from './near';
import { searchRegistries } from './queries';
import { cityMatches, type Match, nameMatches } from './terms';

const defaultPageSize = 20;
const loosestTier = 2;
const position = z.tuple([z.int().min(0).max(loosestTier), z.string()]);

function datePattern({ year, month }: RegistryQuery): string | undefined {
  return (year ?? month)
    ? `${year ?? '____'}-${month ? String(month).padStart(2, '0') : '__'}-__`
    : undefined;
}

/** A registry is in the tier of its loosest-matching word. Each tier is its own query, and most pages need only one. */
export async function searchByName(
  db: Db,
  query: RegistryQuery,
  listedOn?: string,
): Promise<{ rows: RegistryRow[]; nextCursor: string | null }> {
  const { limit = defaultPageSize, cursor, type } = query;
  const [firstTier, afterId] = cursor ? decodeCursor(cursor, position) : [0, ''];
  const names = nameMatches(query.name);
  const city = cityMatches(query.city ?? '');
  const isAnswerable = names.length > 0 && (city.length > 0 || query.city === undefined);
  const upTo = (tier: number): Match[][] => names.map((word) => word.slice(0, tier + 1).flat());

  const found: { tier: number; row: RegistryRow }[] = [];
  for (let tier = firstTier; isAnswerable && tier <= loosestTier && found.length <= limit; tier++) {
    const rows = await searchRegistries(db, {
      words: [...upTo(tier), ...city],
      unlessAll: tier > 0 ? upTo(tier - 1) : null,
      type,
      date: datePattern(query),
      listedOn,
      afterId: tier === firstTier ? afterId : '',
      limit: limit + 1 - found.length,
    });
    found.push(...rows.map((row) => ({ tier, row })));
  }
  const last = found.length > limit ? found[limit - 1] : undefined;
  return {
    rows: found.slice(0, limit).map(({ row }) => row),
    nextCursor: last ? encodeCursor([last.tier, last.row.id]) : null,
  };
}

async function nearMatches(db: Db, query: RegistryQuery, listedOn: string): Promise<RegistryRow[]> {
  const city = cityMatches(query.city ?? '');
  if (query.cursor || (query.city !== undefined && city.length === 0)) return [];
  return nearRegistries(db, query.name, city, { type: query.type, date: datePattern(query), listedOn });
}

export async function findRegistries(
  { db, clock }: Platform,
  query: RegistryQuery,
): Promise<{ items: FoundRegistry[]; nextCursor: string | null; near: FoundRegistry[] }> {
  const today = dateInAthens(clock.now());
  const { rows, nextCursor } = await searchByName(db, query, today);
  const near = rows.length === 0 ? await nearMatches(db, query, today) : [];
  const describe = (row: RegistryRow): FoundRegistry => ({
    ...toRegistry(row, false, clock.now()),
    city: readAddress(row.home_address)?.city ?? null,
  });
  return { items: rows.map(describe), nextCursor, near: near.map(describe) };
}
