import { Router } from 'express';
import { guestImportOperations } from '#shared/contracts/guest-import';
import { type Guest, guestOperations } from '#shared/contracts/guests';
import { invitationOperations } from '#shared/contracts/invitations';
import { sharingOperations } from '#shared/contracts/sharing';
import type { Language } from '#shared/languages';
import { paths } from '#shared/paths';
import { type Download, type Route, route } from '#server/http/route';
import { toCsv } from '#server/platform/spreadsheets/csv';
import { mediaTypeOf } from '#server/platform/pictures/upload';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { toWorkbook } from '#server/platform/spreadsheets/workbook';
import { withRegistryLock } from '../registries/lock-queries';
import { getRegistry } from '../registries/queries';
import { createOrnamentPictures } from './design/ornament-pictures';
import { readBackground } from './design/queries';
import { designOf, saveDesign, setBackground } from './design/service';
import { calendarFile } from './event/calendar-file';
import { messageFor, recordHandover } from './guests/by-phone';
import { guestTable } from './guests/guest-table';
import { currentGuests, pageOfGuests, withUnsubscriptions } from './guests/listing';
import type { GuestRow } from './guests/queries';
import { addGuest, removeGuest, toGuest, updateGuest } from './guests/service';
import { importGuests } from './import/service';
import { dismissUpdate, sendInvitations, sendTestInvitation } from './invitations';
import { answerInvitation, describeInvitation, recordAnswer, requireInvited } from './rsvp';
import { deleteShareFailures } from './sharing/queries';
import { describeSharing, share, shareUrl } from './sharing/service';
import { unsubscribe } from './suppression';

export function sharingRoutes(ctx: Platform): Route[] {
  const operations = sharingOperations;
  return [
    route(operations.getSharing, (call) => describeSharing(ctx, call, call.language)),
    route(operations.getQrCode, async ({ registryId, language }) => {
      const url = shareUrl(ctx, await getRegistry(ctx.db, registryId), language);
      const { default: QRCode } = await import('qrcode');
      return { content: await QRCode.toString(url, { type: 'svg' }) };
    }),
    route(operations.share, (call) => share(ctx, call, call.body, call.language)),
    route(operations.clearUndelivered, ({ registryId }) =>
      withRegistryLock(ctx, registryId, deleteShareFailures),
    ),
    route(operations.unsubscribe, ({ params }) => unsubscribe(ctx, params.token)),
  ];
}

export function guestRoutes(ctx: Platform): Route[] {
  const operations = guestOperations;
  const described = async (saved: Promise<GuestRow>): Promise<Guest> => {
    const row = await saved;
    const [current = row] = await withUnsubscriptions(ctx, [row]);
    return toGuest(ctx, current);
  };
  const tableOf = async (registryId: string, language: Language): Promise<ReturnType<typeof guestTable>> =>
    guestTable(
      (await currentGuests(ctx, registryId)).map((row) => toGuest(ctx, row)),
      language,
    );
  return [
    route(operations.listGuests, ({ registryId, query }) => pageOfGuests(ctx, registryId, query)),
    route(operations.addGuest, ({ registryId, body, language }) =>
      described(addGuest(ctx, registryId, body, language)),
    ),
    route(guestImportOperations.importGuests, ({ registryId, body, query, language }) =>
      importGuests(ctx, registryId, body, language, query),
    ),
    route(operations.exportGuests, async ({ registryId, language }) => {
      const { headings, rows } = await tableOf(registryId, language);
      return { filename: 'guests.csv', content: toCsv([headings, ...rows], language) };
    }),
    route(operations.exportGuestWorkbook, async ({ registryId, language }) => {
      const { headings, rows } = await tableOf(registryId, language);
      return { filename: 'guests.xlsx', content: await toWorkbook(headings, rows) };
    }),
    route(operations.getGuestMessage, async ({ registryId, params: { guestId }, query }) => ({
      text: await messageFor(ctx, { registryId, guestId }, query.kind),
    })),
    route(operations.recordHandover, ({ registryId, params: { guestId }, body }) =>
      described(recordHandover(ctx, { registryId, guestId }, body)),
    ),
    route(operations.recordAnswer, ({ registryId, params: { guestId }, body }) =>
      described(recordAnswer(ctx, { registryId, guestId }, body)),
    ),
    route(operations.removeAnswer, ({ registryId, params: { guestId } }) =>
      described(recordAnswer(ctx, { registryId, guestId }, null)),
    ),
    route(operations.updateGuest, ({ registryId, params: { guestId }, body }) =>
      described(updateGuest(ctx, { registryId, guestId }, body)),
    ),
    route(operations.removeGuest, ({ registryId, params: { guestId } }) =>
      removeGuest(ctx, { registryId, guestId }),
    ),
  ];
}

/** Webmail shows a picture on its own origin. */
const forWebmail = ['Cross-Origin-Resource-Policy', 'cross-origin'] as const;

export function invitationRoutes(ctx: Platform): Route[] {
  const operations = invitationOperations;
  const { db } = ctx;
  const ornamentPicture = createOrnamentPictures();
  const backgroundOf = async (registryId: string): Promise<Download> => {
    const content = await readBackground(db, registryId);
    if (!content) throw new ProblemError('not_found');
    return { content, mediaType: mediaTypeOf(content) };
  };
  return [
    route(operations.getDesign, async ({ registryId }) => designOf(db, await getRegistry(db, registryId))),
    route(operations.saveDesign, ({ registryId, body, headers }) =>
      saveDesign(ctx, registryId, body, headers['if-match']),
    ),
    route(operations.getBackground, ({ registryId }) => backgroundOf(registryId)),
    route(operations.getInvitationBackground, async ({ params, setHeader }) => {
      const { guest } = await requireInvited(ctx, params.token);
      setHeader(...forWebmail);
      return backgroundOf(guest.registry_id);
    }),
    route(operations.getOrnament, async ({ params, setHeader }) => {
      const content = await ornamentPicture(params.template);
      setHeader(...forWebmail);
      setHeader('Cache-Control', 'public, max-age=604800');
      return { content };
    }),
    route(operations.setBackground, ({ registryId, body }) => setBackground(ctx, registryId, body)),
    route(operations.removeBackground, ({ registryId }) => setBackground(ctx, registryId, null)),
    route(operations.sendTestInvitation, (call) =>
      sendTestInvitation(ctx, call, call.query.language ?? call.language),
    ),
    route(operations.listInvitations, ({ registryId, query }) =>
      pageOfGuests(ctx, registryId, query, ({ status }) => status !== 'notSent'),
    ),
    route(operations.sendInvitations, async (call) => {
      const { queued, unsubscribed } = await sendInvitations(ctx, call, call.body);
      return { queued, unsubscribed: unsubscribed || undefined };
    }),
    route(operations.dismissUpdate, ({ registryId }) => dismissUpdate(ctx, registryId)),
    route(operations.getInvitationCalendar, async ({ params, language }) =>
      calendarFile(ctx, (await requireInvited(ctx, params.token)).occasion, language),
    ),
    route(operations.openInvitation, async ({ params, language }) =>
      describeInvitation(ctx, await requireInvited(ctx, params.token), language),
    ),
    route(operations.answerInvitation, async ({ params, body, language }) =>
      describeInvitation(ctx, await answerInvitation(ctx, params.token, body), language),
    ),
  ];
}

/** RFC 8058: a mail program posts to the very address at which a person gets the page that asks first. */
export function oneClickUnsubscribeRouter(ctx: Platform): Router {
  return Router().post(paths.unsubscribe(':token'), async (request, response) => {
    response.locals.route = 'POST /unsubscribe/{token}';
    await unsubscribe(ctx, String(request.params.token));
    response.end();
  });
}
