import type { Receiving } from '#shared/contracts/receiving';
import type { GiftCard } from '#shared/contracts/gift-cards';
import { type Attempt, type Body, type Reply, request } from '#client/lib/api/request';
import { type ApiResponse, revalidating, useApi } from '#client/lib/api/use-api';
import { cacheRegistry } from '#client/entities/registry/api';

const refreshMs = 30_000;
const unknownRefreshMs = 5000;

const refreshInterval = (reply: Receiving | undefined): number =>
  reply?.unknownUnits ? unknownRefreshMs : refreshMs;

export function useReceiving(id: string): ApiResponse<'GET /registries/{id}/receiving'> {
  return useApi('GET /registries/{id}/receiving', { params: { id } }, { anyLanguage: true, refreshInterval });
}

export function useCompletionOffer(id: string): ApiResponse<'GET /registries/{id}/completion-offer'> {
  return useApi(
    'GET /registries/{id}/completion-offer',
    { params: { id } },
    { refreshInterval: refreshMs, keepPreviousData: true },
  );
}

/** Held units, less those of which staff have yet to say whether they were sent by hand. */
export const requestableUnits = ({ units, awaitingStaffUnits }: Receiving): number =>
  Math.max(0, units.held - awaitingStaffUnits);

export const thenRevalidate = revalidating(
  'GET /registries/{id}/receiving',
  'GET /registries/{id}/gifts',
  'GET /registries/{id}/deliveries',
  'GET /registries/{id}/gift-cards',
  'GET /registries/{id}/completion-offer',
  'GET /registries/{id}/items',
);

export function requestDelivery(
  id: string,
  body: Body<'POST /registries/{id}/deliveries'>,
  attempt?: Attempt,
): Promise<Reply<'POST /registries/{id}/deliveries'>> {
  return thenRevalidate(request('POST /registries/{id}/deliveries', { params: { id }, body }, attempt));
}

export async function closeRegistry(id: string): Promise<void> {
  await cacheRegistry(id, await thenRevalidate(request('POST /registries/{id}/close', { params: { id } })));
}

/** Collects exactly the amount that the owner was shown: one gift's, or without `itemId` the whole list's. */
export function collect(id: string, amountCents: number, itemId?: string): Promise<GiftCard> {
  const body = { amountCents };
  return thenRevalidate(
    itemId
      ? request('POST /registries/{id}/items/{itemId}/collect', { params: { id, itemId }, body })
      : request('POST /registries/{id}/collect', { params: { id }, body }),
  );
}
