import { useEffect } from 'react';
import type { GuestQuery } from '#shared/contracts/guests';
import { type Body, downloadUrl, request } from '#client/lib/api/request';
import { type ApiResponse, revalidate, useApi } from '#client/lib/api/use-api';

const guestsRoute = 'GET /registries/{id}/guests';
const refreshMs = 30_000;
const whileSendingMs = 2000;

export type GuestFields = Body<'POST /registries/{id}/guests'>;

export function useGuests(id: string, query: GuestQuery): ApiResponse<typeof guestsRoute> {
  const read = useApi(
    guestsRoute,
    { params: { id }, query },
    { anyLanguage: true, refreshInterval: refreshMs, keepPreviousData: true, dedupingInterval: 0 },
  );
  const { data, mutate } = read;
  const isSending = Boolean(data?.totals.invitations.queued);
  useEffect(() => {
    if (!isSending) return;
    const timer = setInterval(() => !document.hidden && void mutate(), whileSendingMs);
    return () => clearInterval(timer);
  }, [isSending, mutate]);
  return read;
}

/** Refreshes after a failure too: it may mean that the other owner changed the list. */
function thenRevalidate<T>(change: Promise<T>): Promise<T> {
  return change.finally(() => revalidate(guestsRoute));
}

export async function addGuest(id: string, body: GuestFields): Promise<void> {
  await thenRevalidate(request('POST /registries/{id}/guests', { params: { id }, body }));
}

export async function updateGuest(id: string, guestId: string, body: Partial<GuestFields>): Promise<void> {
  await thenRevalidate(request('PATCH /registries/{id}/guests/{guestId}', { params: { id, guestId }, body }));
}

export function removeGuest(id: string, guestId: string): Promise<void> {
  return thenRevalidate(request('DELETE /registries/{id}/guests/{guestId}', { params: { id, guestId } }));
}

export function guestsCsvUrl(id: string): string {
  return downloadUrl('GET /registries/{id}/guests/export', { params: { id } });
}

export async function countUninvited(id: string): Promise<number> {
  const { totals } = await request(guestsRoute, { params: { id }, query: { limit: 1 } });
  return totals.invitations.notSent;
}

export type Audience = Body<'POST /registries/{id}/invitations'>;

/** Answers with the number of messages queued. */
export async function sendInvitations(id: string, body: Audience): Promise<number> {
  return (await thenRevalidate(request('POST /registries/{id}/invitations', { params: { id }, body })))
    .queued;
}
