import type { NewThanks, ThanksWording } from '#shared/contracts/thanks';
import { type Attempt, downloadUrl, request } from '#client/lib/api/request';
import { type ApiResponse, revalidating, useApi } from '#client/lib/api/use-api';
import { giftsRoute } from '#client/entities/gift/use-gifts';
import { useRefreshWhile } from '#client/entities/message/use-refresh-while';

const thanksRoute = 'GET /registries/{id}/thanks';

export function useThanks(id: string): ApiResponse<typeof thanksRoute> {
  const read = useApi(thanksRoute, { params: { id } }, { anyLanguage: true, dedupingInterval: 0 });
  useRefreshWhile(Boolean(read.data?.notes.some(({ status }) => status === 'queued')), read.mutate);
  return read;
}

const thenRevalidate = revalidating(thanksRoute, giftsRoute);

export function saveWording(id: string, body: ThanksWording): Promise<void> {
  return thenRevalidate(request('PUT /registries/{id}/thanks/wording', { params: { id }, body }));
}

export function groupGifts(id: string, giftIds: string[]): Promise<void> {
  return thenRevalidate(request('PUT /registries/{id}/thanks/note', { params: { id }, body: { giftIds } }));
}

export function sendThanks(id: string, body: NewThanks, attempt: Attempt): Promise<{ queued: number }> {
  return thenRevalidate(request('POST /registries/{id}/thanks', { params: { id }, body }, attempt));
}

export async function markThanked(id: string, giftIds: string[], thanked: boolean): Promise<void> {
  const mark = (giftId: string): Promise<unknown> =>
    request('PATCH /registries/{id}/gifts/{giftId}', { params: { id, giftId }, body: { thanked } });
  await thenRevalidate(Promise.all(giftIds.map(mark)));
}

export function thanksWorkbookUrl(id: string): string {
  return downloadUrl('GET /registries/{id}/thanks/workbook', { params: { id } });
}
