import { GraphQLError } from 'graphql';
import { Refusal } from '../errors';

const DEFAULT_PAGE_SIZE = 10;
const MAX_PAGE_SIZE = 50;

/** A GraphQL object: each field is a value, or a function of the field's arguments. */
export type Fields = Record<string, unknown>;

export interface Paging {
  first?: number | null;
  after?: string | null;
}

export type IdFilter = number[] | null | undefined;

export function opaqueId(kind: string, value: number): string {
  return Buffer.from(`${kind}:${value}`).toString('base64');
}

/** An empty list of ids is no filter at all. */
export function passes(ids: IdFilter, id: number | null): boolean {
  return !ids?.length || (id !== null && ids.includes(id));
}

function indexAfter(cursor: string): number {
  const index = /^position:(\d+)$/.exec(Buffer.from(cursor, 'base64').toString())?.[1];
  if (index === undefined) throw new GraphQLError('The cursor is not valid.');
  return Number(index) + 1;
}

export function connection<Item>(
  items: readonly Item[],
  { first, after }: Paging,
  toNode: (item: Item) => Fields,
  maxSize = MAX_PAGE_SIZE,
): Fields {
  const size = first ?? DEFAULT_PAGE_SIZE;
  if (size < 0 || size > maxSize)
    throw new Refusal(400, `Argument 'first' must be between 0 and ${maxSize}.`);
  const start = after ? indexAfter(after) : 0;
  const edges = items
    .slice(start, start + size)
    .map((item, index) => ({ cursor: opaqueId('position', start + index), node: toNode(item) }));
  return {
    edges,
    collectionInfo: { totalItems: items.length },
    pageInfo: {
      hasNextPage: start + size < items.length,
      hasPreviousPage: start > 0,
      startCursor: edges.at(0)?.cursor,
      endCursor: edges.at(-1)?.cursor,
    },
  };
}
