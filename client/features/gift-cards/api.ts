import { request } from '#client/lib/api/request';
import { revalidate } from '#client/lib/api/use-api';
import { cardsRoute } from '#client/entities/gift/use-gift-cards';

/** The page is reloaded after a failure too: the reply may have been lost, or the other owner was quicker. */
async function thenRevalidate(change: Promise<unknown>): Promise<void> {
  try {
    await change;
  } finally {
    await revalidate(cardsRoute);
  }
}

export function collect(id: string, itemId: string): Promise<void> {
  return thenRevalidate(request('POST /registries/{id}/items/{itemId}/collect', { params: { id, itemId } }));
}

export function redeem(id: string, cardId: string): Promise<void> {
  return thenRevalidate(
    request('POST /registries/{id}/gift-cards/{cardId}/redeem', { params: { id, cardId } }),
  );
}
