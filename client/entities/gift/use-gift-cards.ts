import type { Input, Reply } from '#client/lib/api/request';
import { type ApiResponse, useApi } from '#client/lib/api/use-api';

const cardsRoute = 'GET /registries/{id}/gift-cards';
const issuingRefreshMs = 2000;
const usualRefreshMs = 60_000;

function refreshInterval(reply: Reply<typeof cardsRoute> | undefined): number {
  const isIssuing = reply?.items.some(({ cards }) => cards.some(({ code }) => code === null));
  return isIssuing ? issuingRefreshMs : usualRefreshMs;
}

export function useGiftCards(
  id: string,
  query?: Input<typeof cardsRoute>['query'],
): ApiResponse<typeof cardsRoute> {
  // A new function each render makes SWR ask it again, instead of waiting out the longer interval.
  return useApi(
    cardsRoute,
    { params: { id }, query },
    { refreshInterval: (reply) => refreshInterval(reply), keepPreviousData: true },
  );
}
