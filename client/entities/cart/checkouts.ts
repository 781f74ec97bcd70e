import type { Checkout } from '#shared/contracts/checkout';
import type { Input } from '#client/lib/api/request';
import { type ApiResponse, useApi } from '#client/lib/api/use-api';
import { useCart } from './stored-cart';

export const isOpen = ({ status }: Checkout): boolean => status === 'open';
export const isPlaced = ({ status }: Pick<Checkout, 'status'>): boolean =>
  status === 'paid' || status === 'awaitingPayment';
export const isWaiting = ({ status }: Checkout): boolean => status === 'open' || status === 'awaitingPayment';

export const checkoutsInput = (id: string | null): Input<'GET /checkouts'> => ({
  query: { checkoutId: id ?? undefined },
});

/** The visitor's checkouts, for as long as they need to hear of them. */
export function useCheckouts(
  options?: Parameters<typeof useApi<'GET /checkouts'>>[2],
): ApiResponse<'GET /checkouts'> {
  return useApi('GET /checkouts', checkoutsInput(useCart().checkoutId), options);
}
