import { type Body, downloadUrl, type Reply, request } from '#client/lib/api/request';
import { type ApiResponse, useApi } from '#client/lib/api/use-api';
import { track } from '#client/entities/tracking/events';

const sharingRoute = 'GET /registries/{id}/sharing';
const shareRoute = 'POST /registries/{id}/shares';

export function useSharing(id: string): ApiResponse<typeof sharingRoute> {
  return useApi(sharingRoute, { params: { id } }, { keepPreviousData: true });
}

/** The link is part of the address, or a browser would go on showing the code of an earlier one. */
export function qrCodeUrl(id: string, link: string): string {
  return `${downloadUrl('GET /registries/{id}/qr-code', { params: { id } })}&v=${encodeURIComponent(link)}`;
}

export async function share(id: string, body: Body<typeof shareRoute>): Promise<Reply<typeof shareRoute>> {
  const reply = await request(shareRoute, { params: { id }, body });
  track('share', { method: body.channel ?? 'email' });
  return reply;
}

export function unsubscribe(token: string): Promise<void> {
  return request('POST /unsubscriptions/{token}', { params: { token } });
}
