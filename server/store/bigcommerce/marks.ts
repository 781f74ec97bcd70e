import { z } from 'zod';
import { StoreRefusedError } from '../errors';
import type { StoreOrder } from '../store';
import { addStaffNote } from './exchanges';
import { namespace, permissionSet } from './metafields';
import { v3List } from './reply-parts';
import type { RestClient } from './rest-client';

const key = 'mark';
const pathOf = (cartId: string): string => `/v3/carts/${cartId}/metafields`;

export async function markCart(rest: RestClient, cartId: string, mark: string): Promise<void> {
  const body = { namespace, key, value: mark, permission_set: permissionSet };
  try {
    await rest.request({ method: 'POST', path: pathOf(cartId), body, repeatable: true }, z.unknown());
  } catch (error) {
    // An earlier try worked, and its reply was lost.
    if (!(error instanceof StoreRefusedError && error.status === 409)) throw error;
  }
}

// An order's own mark is a line of its staff notes. Unlike a metafield, that can be part of the call that makes the
// order, and adding it moves the order's time of change, by which the order is found after a restore.
const notePrefix = 'Gift list mark, do not change: ';

export const withMark = (staffNotes: string, mark: string): string => `${staffNotes}\n${notePrefix}${mark}`;

export function markOrder(rest: RestClient, orderId: number, mark: string): Promise<void> {
  return addStaffNote(rest, orderId, notePrefix + mark);
}

export async function readMark(rest: RestClient, { cartId, staffNotes }: StoreOrder): Promise<string | null> {
  const noted = staffNotes.split('\n').findLast((line) => line.startsWith(notePrefix));
  if (noted || !cartId) return noted?.slice(notePrefix.length).trim() ?? null;
  const found = await rest.requestUnlessMissing(
    { method: 'GET', path: pathOf(cartId), query: { namespace, key } },
    v3List(z.object({ value: z.string() })),
  );
  return found?.rows[0]?.value ?? null;
}
