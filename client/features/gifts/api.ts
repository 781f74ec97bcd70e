import { type Body, downloadUrl, type Reply, request } from '#client/lib/api/request';
import { revalidate } from '#client/lib/api/use-api';
import { giftsRoute } from '#client/entities/gift/use-gifts';

export const pageSize = 25;

const exchangeRoute = 'POST /registries/{id}/gifts/{giftId}/exchange';

export function exchange(
  id: string,
  giftId: string,
  body: Body<typeof exchangeRoute>,
  key: string,
): Promise<Reply<typeof exchangeRoute>> {
  return request(exchangeRoute, { params: { id, giftId }, body }, key);
}

export async function setThanked(id: string, giftId: string, thanked: boolean): Promise<void> {
  await request('PATCH /registries/{id}/gifts/{giftId}', { params: { id, giftId }, body: { thanked } });
  await revalidate(giftsRoute);
}

export function giftsCsvUrl(id: string): string {
  return downloadUrl('GET /registries/{id}/gifts/export', { params: { id } });
}
