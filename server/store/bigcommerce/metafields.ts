import { z } from 'zod';
import { allV3Rows } from './paging';
import { instant } from './reply-parts';
import type { RestClient } from './rest-client';
import { readReply } from './retry';

export const namespace = 'doro';

const row = z.object({ id: z.number(), key: z.string(), value: z.string(), date_created: instant });

/** A note on an order that only this API account can read. */
export type Metafield = z.output<typeof row>;

const pathOf = (orderId: number): string => `/v3/orders/${orderId}/metafields`;

export function readMetafields(rest: RestClient, orderId: number): Promise<Metafield[]> {
  return allV3Rows(rest, pathOf(orderId), row, { namespace });
}

export function contentOf<T>({ key, value }: Metafield, schema: z.ZodType<T>): T {
  return readReply(`The metafield ${key}`, schema, JSON.parse(value));
}

/** With an `id` it replaces that metafield. */
export async function saveMetafield(
  rest: RestClient,
  orderId: number,
  { id, key, content }: { id?: number; key: string; content: object },
): Promise<void> {
  const body = { namespace, key, value: JSON.stringify(content), permission_set: 'app_only' };
  const path = pathOf(orderId);
  await rest.request(
    id ? { method: 'PUT', path: `${path}/${id}`, body } : { method: 'POST', path, body },
    z.unknown(),
  );
}
