import { Router } from 'express';
import { guestImportOperations } from '#shared/contracts/guest-import';
import { guestOperations } from '#shared/contracts/guests';
import { invitationOperations } from '#shared/contracts/invitations';
import { sharingOperations } from '#shared/contracts/sharing';
import { paths } from '#shared/paths';
import { type Route, route } from '#server/http/route';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { getRegistry } from '../registries/queries';
import { readBackground } from './design/queries';
import { designOf, saveDesign, setBackground } from './design/service';
import { guestsCsv } from './guests/guests-csv';
import { guestsOf } from './guests/queries';
import { addGuest, pageOfGuests, removeGuest, toGuest, updateGuest } from './guests/service';
import { importGuests } from './import/service';
import { sendInvitations, sendTestInvitation } from './invitations';
import { answerInvitation, openInvitation } from './rsvp';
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
    route(operations.unsubscribe, ({ params }) => unsubscribe(ctx, params.token)),
  ];
}

export function guestRoutes(ctx: Platform): Route[] {
  const operations = guestOperations;
  return [
    route(operations.listGuests, ({ registryId, query }) => pageOfGuests(ctx, registryId, query)),
    route(operations.addGuest, async ({ registryId, body, language }) =>
      toGuest(ctx, await addGuest(ctx, registryId, body, language)),
    ),
    route(guestImportOperations.importGuests, ({ registryId, body, query, language }) =>
      importGuests(ctx, registryId, body, language, query),
    ),
    route(operations.exportGuests, async ({ registryId, language }) => {
      const guests = (await guestsOf(ctx.db, registryId)).map((row) => toGuest(ctx, row));
      return { filename: 'guests.csv', content: guestsCsv(guests, language) };
    }),
    route(operations.updateGuest, async ({ registryId, params: { guestId }, body }) =>
      toGuest(ctx, await updateGuest(ctx, { registryId, guestId }, body)),
    ),
    route(operations.removeGuest, ({ registryId, params: { guestId } }) =>
      removeGuest(ctx, { registryId, guestId }),
    ),
  ];
}

export function invitationRoutes(ctx: Platform): Route[] {
  const operations = invitationOperations;
  const { db } = ctx;
  return [
    route(operations.getDesign, async ({ registryId }) => designOf(db, await getRegistry(db, registryId))),
    route(operations.saveDesign, ({ registryId, body, headers }) =>
      saveDesign(ctx, registryId, body, headers['if-match']),
    ),
    route(operations.getBackground, async ({ registryId, setHeader }) => {
      const content = await readBackground(db, registryId);
      if (!content) throw new ProblemError('not_found');
      // Webmail shows it on its own origin.
      setHeader('Cross-Origin-Resource-Policy', 'cross-origin');
      return { content };
    }),
    route(operations.setBackground, ({ registryId, body }) => setBackground(ctx, registryId, body)),
    route(operations.removeBackground, ({ registryId }) => setBackground(ctx, registryId, null)),
    route(operations.sendTestInvitation, (call) => sendTestInvitation(ctx, call, call.language)),
    route(operations.listInvitations, ({ registryId, query }) =>
      pageOfGuests(ctx, registryId, query, ({ status }) => status !== 'notSent'),
    ),
    route(operations.sendInvitations, async (call) => ({
      queued: await sendInvitations(ctx, call, call.body),
    })),
    route(operations.openInvitation, ({ params, language }) => openInvitation(db, params.token, language)),
    route(operations.answerInvitation, async ({ params, body, language }) => {
      await answerInvitation(ctx, params.token, body);
      return openInvitation(db, params.token, language);
    }),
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
