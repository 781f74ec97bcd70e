import { z } from 'zod';
import { dateInAthens } from '#shared/calendar';
import type { FoundLists, ListQuery } from '#shared/contracts/staff-lists';
import { decodeCursor, encodeCursor } from '#server/platform/cursor';
import type { Context } from '#server/platform/platform';
import type { RegistryRow } from '../../registries/queries';
import { lookUpRegistries, maxFound } from '../look-up';
import { summariserFor } from '../summaries';
import { filteredLists, orderOf, type Position, positionOf } from './queries';

type Found = Omit<FoundLists, 'items'> & { rows: RegistryRow[] };

async function searched({ db }: Context, search: string, query: ListQuery, today: string): Promise<Found> {
  const found = await lookUpRegistries(db, search);
  const ids = found.slice(0, maxFound);
  const rows = await filteredLists(db, query, { today, ids, limit: maxFound });
  rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  return { rows, nextCursor: null, hasMore: found.length > maxFound };
}

async function paged(
  { db }: Context,
  { cursor, limit = 50, ...filter }: ListQuery,
  today: string,
): Promise<Found> {
  const key = orderOf(filter) === 'value' ? z.int() : z.string();
  const after = cursor ? decodeCursor<Position>(cursor, z.tuple([key, z.string()])) : undefined;
  const rows = await filteredLists(db, filter, { today, after, limit: limit + 1 });
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  const nextCursor = last ? encodeCursor(positionOf(filter, last)) : null;
  return { rows: rows.slice(0, limit), nextCursor, hasMore: nextCursor !== null };
}

export async function findLists(ctx: Context, actor: string, query: ListQuery): Promise<FoundLists> {
  const today = dateInAthens(ctx.clock.now());
  const { rows, ...more } = await (query.search
    ? searched(ctx, query.search, query, today)
    : paged(ctx, query, today));
  const summaryOf = await summariserFor(ctx, actor);
  return { items: rows.map((row) => ({ ...summaryOf(row), valueCents: row.paid_cents })), ...more };
}
