import { type Body, type Input, request } from '#client/lib/api/request';
import { type ApiResponse, useApi } from '#client/lib/api/use-api';
import { thenRevalidate } from '#client/entities/receiving/api';

export type DeliveryBody = Body<'POST /registries/{id}/deliveries'>;

const refreshMs = 30_000;

export function useDeliveries(
  id: string,
  query: Input<'GET /registries/{id}/deliveries'>['query'],
): ApiResponse<'GET /registries/{id}/deliveries'> {
  return useApi(
    'GET /registries/{id}/deliveries',
    { params: { id }, query },
    { refreshInterval: refreshMs, keepPreviousData: true },
  );
}

export function changeDelivery(id: string, deliveryId: string, body: DeliveryBody): Promise<unknown> {
  return thenRevalidate(
    request('PUT /registries/{id}/deliveries/{deliveryId}', { params: { id, deliveryId }, body }),
  );
}

export function cancelDelivery(id: string, deliveryId: string): Promise<unknown> {
  return thenRevalidate(
    request('DELETE /registries/{id}/deliveries/{deliveryId}', { params: { id, deliveryId } }),
  );
}
