import type { Response } from 'express';
import { z } from 'zod';
import { toCents, toEuros } from '../shop/money';

export type Json = Record<string, unknown>;

export const paging = z.object({
  page: z.coerce.number().int().min(1).default(1),
  limit: z.coerce.number().int().min(1).max(250).default(50),
});

type Paging = z.infer<typeof paging>;

/** RFC 2822 or ISO 8601 in, Unix seconds out. */
export const dateInput = z
  .string()
  .transform((text) => Math.floor(Date.parse(text) / 1000))
  .pipe(z.number('Expected an RFC 2822 or ISO 8601 date'));

export function v2Money(cents: number): string {
  return toEuros(cents).toFixed(4);
}

export function v2Date(seconds: number): string {
  return new Date(seconds * 1000).toUTCString().replace('GMT', '+0000');
}

export function v3Date(seconds: number): string {
  return new Date(seconds * 1000).toISOString().replace('.000Z', '+00:00');
}

function pageOf<Item>(items: Item[], { page, limit }: Paging): Item[] {
  return items.slice((page - 1) * limit, page * limit);
}

export function sendV2List<Item>(
  response: Response,
  items: Item[],
  wanted: Paging,
  toJson: (item: Item) => Json,
): void {
  const page = pageOf(items, wanted);
  if (page.length === 0) response.status(204).end();
  else response.json(page.map(toJson));
}

export function v3List(items: Json[], wanted: Paging): Json {
  const data = pageOf(items, wanted);
  const pagination = {
    total: items.length,
    count: data.length,
    per_page: wanted.limit,
    current_page: wanted.page,
    total_pages: Math.ceil(items.length / wanted.limit),
  };
  return { data, meta: { pagination } };
}

export function v3Item(data: Json): Json {
  return { data, meta: {} };
}

/** A decimal in a string in, cents out. */
export const v2MoneyInput = z
  .string()
  .regex(/^\d{1,9}(\.\d{1,4})?$/, 'Expected a decimal amount')
  .transform((text) => toCents(Number(text)));
