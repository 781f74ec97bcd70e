import { z } from 'zod';
import { StoreRefusedError } from '../errors';
import type { StoreOrder } from '../store';
import { namespace } from './metafields';
import { v3List } from './reply-parts';
import type { RestClient } from './rest-client';

const key = 'mark';
const pathOf = (cartId: string): string => `/v3/carts/${cartId}/metafields`;

export async function markCart(rest: RestClient, cartId: string, mark: string): Promise<void> {
  const body = { namespace, key, value: mark, permission_set: 'app_only' };
  try {
    await rest.request({ method: 'POST', path: pathOf(cartId), body, repeatable: true }, z.unknown());
  } catch (error) {
    // An earlier try worked, and its reply was lost.
    if (!(error instanceof StoreRefusedError && error.status === 409)) throw error;
  }
}

/** An order made through the API has no cart, and a metafield would take a second call that a crash could cut off. */
export const withMark = (staffNotes: string, mark: string): string =>
  `${staffNotes}\nGift list mark, do not change: ${mark}`;

export async function readMark(rest: RestClient, { cartId, staffNotes }: StoreOrder): Promise<string | null> {
  if (!cartId) return /^Gift list mark, do not change: (\S+)/m.exec(staffNotes)?.[1] ?? null;
  const found = await rest.requestUnlessMissing(
    { method: 'GET', path: pathOf(cartId), query: { namespace, key } },
    v3List(z.object({ value: z.string() })),
  );
  return found?.rows[0]?.value ?? null;
}
