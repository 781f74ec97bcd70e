import type { z } from 'zod';
import { type Page, v2List, v3List } from './reply-parts';
import type { RestClient } from './rest-client';

export async function allNodes<T>(
  first: Page<T>,
  nextPage: (after: string) => Promise<Page<T>>,
): Promise<T[]> {
  const nodes = [...first.nodes];
  for (let after = first.next; after !== null;) {
    const page = await nextPage(after);
    nodes.push(...page.nodes);
    after = page.next;
  }
  return nodes;
}

export async function allV2Rows<T>(rest: RestClient, path: string, row: z.ZodType<T>): Promise<T[]> {
  const limit = 50;
  const all: T[] = [];
  for (let page = 1; ; page++) {
    const rows = await rest.request({ method: 'GET', path, query: { page, limit } }, v2List(row));
    all.push(...rows);
    if (rows.length < limit) return all;
  }
}

export async function allV3Rows<T>(
  rest: RestClient,
  path: string,
  row: z.ZodType<T>,
  filter: Record<string, string> = {},
): Promise<T[]> {
  const all: T[] = [];
  for (let page = 1; ; page++) {
    const { rows, pages } = await rest.request(
      { method: 'GET', path, query: page > 1 ? { ...filter, page } : filter },
      v3List(row),
    );
    all.push(...rows);
    if (page >= pages || rows.length === 0) return all;
  }
}
