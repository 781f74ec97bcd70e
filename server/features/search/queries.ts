import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { RegistryType } from '#shared/vocabulary';
import type { Db, Tables } from '#server/platform/db/schema';
import type { Tx } from '#server/platform/transaction';
import type { RegistryRow } from '../registries/queries';
import type { Match, Term } from './terms';

export async function replaceTerms({ db }: Tx, registryId: string, terms: Term[]): Promise<void> {
  await db.deleteFrom('search_terms').where('registry_id', '=', registryId).execute();
  if (terms.length === 0) return;
  await db
    .insertInto('search_terms')
    .values(terms.map((term) => ({ ...term, registry_id: registryId })))
    .execute();
}

const lastCharacter = '\u{10FFFF}';

/** A start is a range, not a LIKE, so that both database engines read it from the index. */
function termMatches(eb: ExpressionBuilder<Tables, 'search_terms'>, matches: Match[]): Expression<SqlBool> {
  return eb.or(
    matches.flatMap(({ fields, terms, asStart, endings }) => {
      const rest = [
        eb('field', 'in', fields),
        ...(endings ? [eb.or(endings.map((ending) => eb('term', 'like', `%${ending}`)))] : []),
      ];
      if (asStart)
        return terms.map((start) =>
          eb.and([eb('term', '>=', start), eb('term', '<', start + lastCharacter), ...rest]),
        );
      return terms.length > 0 ? [eb.and([eb('term', 'in', terms), ...rest])] : [];
    }),
  );
}

/** Those of `terms` that some list has as a name. */
export async function storedNamesAmong(db: Db, terms: string[]): Promise<string[]> {
  if (terms.length === 0) return [];
  const rows = await db
    .selectFrom('search_terms')
    .select('term')
    .distinct()
    .where('term', 'in', terms)
    .where('field', 'in', ['given', 'surname'])
    .execute();
  return rows.map(({ term }) => term);
}

export interface RegistrySearch {
  /** Each word with the ways that it may match. The first leads the search, so it should be the most telling. */
  words: Match[][];
  /** The words of a closer search, whose results were already listed. */
  unlessAll: Match[][] | null;
  type?: RegistryType;
  /** A LIKE pattern for the event date. */
  date?: string;
  /** Only lists that the public may find on this day. Staff leave it out. */
  listedOn?: string;
  afterId: string;
  limit: number;
}

async function isStored(db: Db, matches: Match[]): Promise<boolean> {
  const row = await db
    .selectFrom('search_terms')
    .select('term')
    .where((terms) => termMatches(terms, matches))
    .limit(1)
    .executeTakeFirst();
  return row !== undefined;
}

/** Who may be listed is read from the registry itself, so an index that lags can never list a hidden one. */
export async function searchRegistries(db: Db, search: RegistrySearch): Promise<RegistryRow[]> {
  const { words, unlessAll, type, date, listedOn, afterId, limit } = search;
  const [leading = [], ...others] = words;
  // Otherwise a word that nobody has would be looked for in every list of a common surname.
  for (const matches of others) if (!(await isStored(db, matches))) return [];
  const has = (eb: ExpressionBuilder<Tables, 'registries'>, matches: Match[]): Expression<SqlBool> =>
    eb.exists(
      eb
        .selectFrom('search_terms')
        .select('term')
        .whereRef('registry_id', '=', 'registries.id')
        .where((terms) => termMatches(terms, matches)),
    );

  let query = db
    .selectFrom('registries')
    .selectAll()
    .where(
      'id',
      'in',
      db
        .selectFrom('search_terms')
        .select('registry_id')
        .where((terms) => termMatches(terms, leading)),
    )
    .where('id', '>', afterId)
    .where((eb) => eb.and(others.map((matches) => has(eb, matches))));
  if (listedOn)
    query = query
      .where('privacy', '=', 'public')
      .where('searchable', '=', 1)
      .where('closed_at', 'is', null)
      .where('deleted_at', 'is', null)
      .where('suspended_at', 'is', null)
      .where((eb) => eb.or([eb('end_date', 'is', null), eb('end_date', '>=', listedOn)]));
  if (unlessAll) query = query.where((eb) => eb.not(eb.and(unlessAll.map((matches) => has(eb, matches)))));
  if (type) query = query.where('type', '=', type);
  if (date) query = query.where('event_date', 'like', date);
  return query.orderBy('id').limit(limit).execute();
}

export function registriesAfter(db: Db, afterId: string, limit: number): Promise<RegistryRow[]> {
  return db
    .selectFrom('registries')
    .selectAll()
    .where('id', '>', afterId)
    .orderBy('id')
    .limit(limit)
    .execute();
}
