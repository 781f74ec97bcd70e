import { z } from 'zod';
import { allV3Rows } from './paging';
import { inData, instant } from './reply-parts';
import type { RestClient } from './rest-client';
import { readReply } from './retry';

export const namespace = 'doro';

/** A private metafield would be lost with its API account, which a shop must replace to change a scope. No shopper sees these. */
export const permissionSet = 'write';

const row = z.object({ id: z.number(), key: z.string(), value: z.string(), date_created: instant });

export type Metafield = z.output<typeof row>;

const pathOf = (orderId: number): string => `/v3/orders/${orderId}/metafields`;

export function readMetafields(rest: RestClient, orderId: number): Promise<Metafield[]> {
  return allV3Rows(rest, pathOf(orderId), row, { namespace });
}

export function contentOf<T>({ key, value }: Metafield, schema: z.ZodType<T>): T {
  return readReply(`The metafield ${key}`, schema, JSON.parse(value));
}

/** With an `id` it replaces that metafield. It answers with the id. */
export async function saveMetafield(
  rest: RestClient,
  orderId: number,
  { id, key, content }: { id?: number; key: string; content: object },
): Promise<number> {
  const body = { namespace, key, value: JSON.stringify(content), permission_set: permissionSet };
  const path = pathOf(orderId);
  const saved = await rest.request(
    id ? { method: 'PUT', path: `${path}/${id}`, body } : { method: 'POST', path, body },
    inData(z.object({ id: z.number() })),
  );
  return saved.id;
}
