import { z } from 'zod';
import { decimalToCents } from '#shared/money';
import type { ShippingAddress } from '../store';

/** v2 sends money as text, v3 and GraphQL as a JSON number; both are read digit by digit. */
export const decimalCents = z
  .union([z.string(), z.number()])
  .transform((decimal) => decimalToCents(String(decimal)))
  .pipe(z.number());

export const money = z.object({ value: decimalCents }).transform(({ value }) => value);

export const image = z
  .object({ url: z.string() })
  .nullish()
  .transform((picture) => picture?.url ?? null);

export interface Page<T> {
  nodes: T[];
  next: string | null;
  total: number | null;
}

export function connection<T>(node: z.ZodType<T>): z.ZodType<Page<T>> {
  return z
    .object({
      edges: z.array(z.object({ node }).nullable()).nullable(),
      pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }).optional(),
      collectionInfo: z.object({ totalItems: z.number().nullable() }).nullish(),
    })
    .transform(({ edges, pageInfo, collectionInfo }) => ({
      nodes: (edges ?? []).flatMap((edge) => (edge ? [edge.node] : [])),
      next: pageInfo?.hasNextPage ? pageInfo.endCursor : null,
      total: collectionInfo?.totalItems ?? null,
    }));
}

export function inSite<T>(fields: z.ZodType<T>): z.ZodType<T> {
  return z.object({ site: fields }).transform(({ site }) => site);
}

export function inData<T>(data: z.ZodType<T>): z.ZodType<T> {
  return z.object({ data }).transform((envelope) => envelope.data);
}

export function v2List<T>(row: z.ZodType<T>): z.ZodType<T[]> {
  return z.array(row).default([]);
}

export function v3List<T>(row: z.ZodType<T>): z.ZodType<{ rows: T[]; pages: number }> {
  const pagination = z.object({ total_pages: z.number().optional() });
  return z
    .object({ data: z.array(row), meta: z.object({ pagination: pagination.optional() }).nullish() })
    .transform(({ data, meta }) => ({ rows: data, pages: meta?.pagination?.total_pages ?? 1 }));
}

export const instant = z.coerce.date().transform((date) => date.toISOString());
export const text = z
  .string()
  .nullish()
  .transform((value) => value ?? '');

export const shippingAddress = z
  .object({
    first_name: text,
    last_name: text,
    company: text,
    email: text,
    street_1: text,
    street_2: text,
    city: text,
    zip: text,
    country_iso2: text,
  })
  .transform((row): ShippingAddress => ({
    name: `${row.first_name} ${row.last_name}`.trim(),
    company: row.company,
    email: row.email,
    address: [row.street_1, row.street_2].filter(Boolean).join(', '),
    city: row.city,
    zip: row.zip,
    country: row.country_iso2,
  }));
