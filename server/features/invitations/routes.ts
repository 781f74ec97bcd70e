import { invitationOperations } from '#shared/contracts/invitations';
import { type Route, route } from '#server/http/route';
import type { Platform } from '#server/platform/platform';
import { getRegistry } from '../registries/queries';
import { createOrnamentPictures } from './design/ornament-pictures';
import { backgroundOf, designOf, saveDesign, setBackground } from './design/service';
import { calendarFile } from './event/calendar-file';
import { dismissUpdate } from './guests/many-at-once';
import { answerInvitation, describeInvitation, requireInvited } from './rsvp';
import { sendInvitations, sendTestInvitation } from './service';

/** Webmail shows a picture on its own origin. */
const forWebmail = ['Cross-Origin-Resource-Policy', 'cross-origin'] as const;

export function invitationRoutes(ctx: Platform): Route[] {
  const operations = invitationOperations;
  const { db } = ctx;
  const ornamentPicture = createOrnamentPictures();
  return [
    route(operations.getDesign, async ({ registryId }) => designOf(db, await getRegistry(db, registryId))),
    route(operations.saveDesign, ({ registryId, body, headers }) =>
      saveDesign(ctx, registryId, body, headers['if-match']),
    ),
    route(operations.getBackground, ({ registryId }) => backgroundOf(db, registryId)),
    route(operations.getInvitationBackground, async ({ params, setHeader }) => {
      const { guest } = await requireInvited(ctx, params.token);
      setHeader(...forWebmail);
      return backgroundOf(db, guest.registry_id);
    }),
    route(operations.getOrnament, async ({ params, setHeader }) => {
      const content = await ornamentPicture(params.template);
      setHeader(...forWebmail);
      setHeader('Cache-Control', 'public, max-age=604800');
      return { content };
    }),
    route(operations.setBackground, (call) => setBackground(ctx, call, call.body)),
    route(operations.removeBackground, (call) => setBackground(ctx, call, null)),
    route(operations.sendTestInvitation, (call) =>
      sendTestInvitation(ctx, call, call.query.language ?? call.language),
    ),
    route(operations.sendInvitations, async (call) => {
      const { queued, unsubscribed } = await sendInvitations(ctx, call, call.body);
      return { queued, unsubscribed: unsubscribed || undefined };
    }),
    route(operations.dismissUpdate, ({ registryId }) => dismissUpdate(ctx, registryId)),
    route(operations.getInvitationCalendar, async ({ params, language }) =>
      calendarFile(ctx, (await requireInvited(ctx, params.token)).occasion, language),
    ),
    route(operations.openInvitation, async ({ params, language, caller }) => {
      const invited = await requireInvited(ctx, params.token);
      if (caller.isOurPage()) caller.rememberInvitation(params.token);
      return describeInvitation(ctx, invited, language);
    }),
    route(operations.answerInvitation, async ({ params, body, language }) =>
      describeInvitation(ctx, await answerInvitation(ctx, params.token, body), language),
    ),
  ];
}
