import type { Gift } from '#shared/contracts/gifts';
import { type Attempt, type Body, request } from '#client/lib/api/request';
import { revalidate } from '#client/lib/api/use-api';
import { type Paging, usePages } from '#client/lib/api/use-pages';
import { giftsRoute, refreshMs } from '#client/entities/gift/use-gifts';
import { revalidateItems } from '#client/entities/registry/api';

/** It does not wait, so that the next of fifty envelopes can be typed at once. */
function thenShow<T>(change: Promise<T>): Promise<T> {
  return change.finally(
    () => void Promise.all([revalidate(giftsRoute, 'GET /registries/{id}/home'), revalidateItems()]),
  );
}

export function recordGift(
  id: string,
  body: Body<'POST /registries/{id}/gifts'>,
  attempt: Attempt,
): Promise<Gift> {
  return thenShow(request('POST /registries/{id}/gifts', { params: { id }, body }, attempt));
}

export function correctGift(
  id: string,
  giftId: string,
  body: Body<'PATCH /registries/{id}/gifts/{giftId}'>,
): Promise<Gift> {
  return thenShow(request('PATCH /registries/{id}/gifts/{giftId}', { params: { id, giftId }, body }));
}

export function removeGift(id: string, giftId: string): Promise<void> {
  return thenShow(request('DELETE /registries/{id}/gifts/{giftId}', { params: { id, giftId } }));
}

export function freePromises(id: string): Promise<void> {
  return thenShow(request('DELETE /registries/{id}/promises', { params: { id } }));
}

export function useGiftsToConfirm(id: string): Paging<Gift> {
  return usePages(
    giftsRoute,
    { params: { id }, query: { limit: 25, only: 'toConfirm' } },
    { revalidateAll: true, revalidateOnFocus: true, refreshInterval: refreshMs },
  );
}
