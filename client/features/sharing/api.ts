import { type Attempt, type Body, downloadUrl, type Reply, request } from '#client/lib/api/request';
import { type ApiResponse, revalidate, useApi } from '#client/lib/api/use-api';
import { track } from '#client/entities/tracking/events';

const sharingRoute = 'GET /registries/{id}/sharing';
const shareRoute = 'POST /registries/{id}/shares';
/** A refusal by the mail server comes some moments after sending. */
const refreshMs = 5000;

export function useSharing(id: string): ApiResponse<typeof sharingRoute> {
  return useApi(sharingRoute, { params: { id } }, { keepPreviousData: true, refreshInterval: refreshMs });
}

/** The link is part of the address, or a browser would go on showing the code of an earlier one. */
export function qrCodeUrl(id: string, link: string, isForReplies: boolean): string {
  const route = isForReplies ? 'GET /registries/{id}/reply-link/qr-code' : 'GET /registries/{id}/qr-code';
  return `${downloadUrl(route, { params: { id } })}&v=${encodeURIComponent(link)}`;
}

export async function share(
  id: string,
  body: Body<typeof shareRoute>,
  attempt: Attempt,
): Promise<Reply<typeof shareRoute>> {
  const reply = await request(shareRoute, { params: { id }, body }, attempt);
  track('share', { method: body.channel ?? 'email' });
  return reply;
}

export async function clearUndelivered(id: string): Promise<void> {
  await request('DELETE /registries/{id}/sharing/undelivered', { params: { id } });
  await revalidate(sharingRoute);
}
