import { request } from '#client/lib/api/request';
import { thenRevalidate } from '#client/entities/receiving/api';

export function redeem(id: string, cardId: string): Promise<unknown> {
  return thenRevalidate(
    request('POST /registries/{id}/gift-cards/{cardId}/redeem', { params: { id, cardId } }),
  );
}
