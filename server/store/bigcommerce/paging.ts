import type { z } from 'zod';
import { type Page, v3List } from './reply-parts';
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

export async function allV3Rows<T>(rest: RestClient, path: string, row: z.ZodType<T>): Promise<T[]> {
  const all: T[] = [];
  for (let page = 1; ; page++) {
    const { rows, pages } = await rest.request(
      { method: 'GET', path, query: page > 1 ? { page } : {} },
      v3List(row),
    );
    all.push(...rows);
    if (page >= pages || rows.length === 0) return all;
  }
}
