import type { RsvpAnswer } from '#shared/contracts/answers';
import type { Guest, GuestPage, GuestQuery } from '#shared/contracts/guests';
import type { Decision } from '#shared/contracts/reply-link';
import type { MessageKind } from '#shared/vocabulary';
import { type Attempt, type Body, downloadUrl, type Reply, request } from '#client/lib/api/request';
import { type ApiResponse, revalidate, revalidating, useApi } from '#client/lib/api/use-api';
import { useRefreshWhile } from '#client/entities/message/use-refresh-while';

const guestsRoute = 'GET /registries/{id}/guests';
const messageRoute = 'GET /registries/{id}/guests/{guestId}/message';
const handoverRoute = 'PATCH /registries/{id}/guests/{guestId}/handover';
const sendRoute = 'POST /registries/{id}/invitations';
const waitingRoute = 'GET /registries/{id}/waiting-replies';
const candidatesRoute = 'GET /registries/{id}/waiting-replies/{replyId}/candidates';
const questionsRoute = 'GET /registries/{id}/questions';
const partsRoute = 'PUT /registries/{id}/guest-parts';
const saveQuestionsRoute = 'PUT /registries/{id}/questions';
const refreshMs = 30_000;

export type GuestFields = Body<'POST /registries/{id}/guests'>;

export function useGuests(id: string, query: GuestQuery): ApiResponse<typeof guestsRoute> {
  const read = useApi(
    guestsRoute,
    { params: { id }, query },
    { refreshInterval: refreshMs, keepPreviousData: true, dedupingInterval: 0 },
  );
  useRefreshWhile(Boolean(read.data?.totals.invitations.queued), read.mutate);
  return read;
}

const thenRevalidate = revalidating(guestsRoute, waitingRoute);

export async function addGuest(id: string, body: GuestFields, attempt: Attempt): Promise<void> {
  await thenRevalidate(request('POST /registries/{id}/guests', { params: { id }, body }, attempt));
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

export function guestsWorkbookUrl(id: string): string {
  return downloadUrl('GET /registries/{id}/guests/workbook', { params: { id } });
}

export function cateringUrl(id: string): string {
  return downloadUrl('GET /registries/{id}/guests/catering', { params: { id } });
}

export function setGuestParts(id: string, body: Body<typeof partsRoute>): Promise<Reply<typeof partsRoute>> {
  return thenRevalidate(request(partsRoute, { params: { id }, body }));
}

export function useQuestions(id: string): ApiResponse<typeof questionsRoute> {
  return useApi(questionsRoute, { params: { id } }, { anyLanguage: true, dedupingInterval: 0 });
}

export async function saveQuestions(
  id: string,
  body: Body<typeof saveQuestionsRoute>,
  revision: string,
): Promise<void> {
  const saving = request(saveQuestionsRoute, { params: { id }, body, headers: { 'if-match': revision } });
  await revalidating(guestsRoute, questionsRoute)(saving);
}

export function useWaitingReplies(id: string, cursor: string | undefined): ApiResponse<typeof waitingRoute> {
  return useApi(
    waitingRoute,
    { params: { id }, query: { cursor, limit: 10 } },
    { anyLanguage: true, refreshInterval: refreshMs, keepPreviousData: true, dedupingInterval: 0 },
  );
}

export function useCandidates(
  id: string,
  replyId: string,
  search: string,
): ApiResponse<typeof candidatesRoute> {
  return useApi(
    candidatesRoute,
    { params: { id, replyId }, query: { search } },
    { anyLanguage: true, keepPreviousData: true, dedupingInterval: 0 },
  );
}

export function decideReply(id: string, replyId: string, body: Decision): Promise<void> {
  return thenRevalidate(
    request('PUT /registries/{id}/waiting-replies/{replyId}', { params: { id, replyId }, body }),
  );
}

export function dropWaitingReplies(id: string, lastId: string): Promise<void> {
  return thenRevalidate(
    request('DELETE /registries/{id}/waiting-replies', { params: { id }, query: { lastId } }),
  );
}

/** The totals and warnings as they are now. */
export function readOverview(id: string): Promise<GuestPage> {
  return request(guestsRoute, { params: { id }, query: { limit: 1 } });
}

export async function readGuestsByPhone(id: string, byPhone: MessageKind, cursor?: string): Promise<Guest[]> {
  const { items, nextCursor } = await request(guestsRoute, { params: { id }, query: { byPhone, cursor } });
  return nextCursor ? [...items, ...(await readGuestsByPhone(id, byPhone, nextCursor))] : items;
}

/** Coming back from a messaging app does not load it again. */
export function useGuestMessage(
  id: string,
  guestId: string,
  kind: MessageKind,
): ApiResponse<typeof messageRoute> {
  return useApi(
    messageRoute,
    { params: { id, guestId }, query: { kind } },
    { anyLanguage: true, dedupingInterval: 0, revalidateOnFocus: false },
  );
}

/** It does not wait for the list to reload, since the owner has the next guest to see to. */
export async function recordHandover(
  id: string,
  guestId: string,
  body: Body<typeof handoverRoute>,
): Promise<void> {
  await request(handoverRoute, { params: { id, guestId }, body });
  void revalidate(guestsRoute);
}

export function recordHandovers(id: string): Promise<unknown> {
  return thenRevalidate(request('PUT /registries/{id}/guest-handovers', { params: { id } }));
}

export async function recordAnswer(id: string, guestId: string, body: RsvpAnswer): Promise<void> {
  await thenRevalidate(
    request('PUT /registries/{id}/guests/{guestId}/rsvp', { params: { id, guestId }, body }),
  );
}

export async function removeAnswer(id: string, guestId: string): Promise<void> {
  await thenRevalidate(request('DELETE /registries/{id}/guests/{guestId}/rsvp', { params: { id, guestId } }));
}

export function dismissUpdate(id: string): Promise<void> {
  return thenRevalidate(request('DELETE /registries/{id}/invitations/update', { params: { id } }));
}

export type Audience = Body<typeof sendRoute>;

export function sendInvitations(
  id: string,
  body: Audience,
  attempt: Attempt,
): Promise<Reply<typeof sendRoute>> {
  return thenRevalidate(request(sendRoute, { params: { id }, body }, attempt));
}
