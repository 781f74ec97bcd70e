import { type Reply, request } from './request';
import { type Loaded, refresh, useApi } from './use-api';

const cardsRoute = 'GET /registries/{id}/gift-cards';
const issuingRefreshMs = 2000;
const usualRefreshMs = 60_000;

function refreshInterval(reply: Reply<typeof cardsRoute> | undefined): number {
  const isIssuing = reply?.items.some(({ cards }) => cards.some(({ code }) => code === null));
  return isIssuing ? issuingRefreshMs : usualRefreshMs;
}

export function useGiftCards(id: string): Loaded<typeof cardsRoute> {
  // A new function each render makes SWR ask it again, instead of waiting out the longer interval.
  return useApi(
    cardsRoute,
    { params: { id } },
    { refreshInterval: (reply) => refreshInterval(reply), keepPreviousData: true },
  );
}

/** The page is reloaded after a failure too: the reply may have been lost, or the other owner was quicker. */
async function thenRefresh(change: Promise<unknown>): Promise<void> {
  try {
    await change;
  } finally {
    await refresh(cardsRoute);
  }
}

export function collect(id: string, itemId: string): Promise<void> {
  return thenRefresh(request('POST /registries/{id}/items/{itemId}/collect', { params: { id, itemId } }));
}

export function redeem(id: string, cardId: string): Promise<void> {
  return thenRefresh(request('POST /registries/{id}/gift-cards/{cardId}/redeem', { params: { id, cardId } }));
}
