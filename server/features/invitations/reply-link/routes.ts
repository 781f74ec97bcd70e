import { replyLinkOperations as operations } from '#shared/contracts/reply-link';
import { type Route, route, wholeList } from '#server/http/route';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { backgroundOf } from '../design/service';
import { calendarFile } from '../event/calendar-file';
import { qrCodeOf } from '../sharing/qr-code';
import { decideReply, dropWaiting } from './decisions';
import { describeLink, requireLink, saveLink, switchOffLink } from './link';
import { matchNewReplies } from './matching';
import { openLink, receiveReply } from './receiving';
import { findCandidates, pageOfWaiting } from './waiting';

export function replyLinkRoutes(ctx: Platform): Route[] {
  return [
    route(operations.getReplyLink, ({ registryId, language }) => describeLink(ctx, registryId, language)),
    route(operations.saveReplyLink, async ({ registryId, body, language }) => {
      await saveLink(ctx, registryId, body);
      return describeLink(ctx, registryId, language);
    }),
    route(operations.switchOffReplyLink, ({ registryId }) => switchOffLink(ctx, registryId)),
    route(operations.getReplyLinkQrCode, async ({ registryId, language }) => {
      const { url } = await describeLink(ctx, registryId, language);
      if (!url) throw new ProblemError('not_found');
      return { content: await qrCodeOf(url) };
    }),
    route(operations.listWaitingReplies, async ({ registryId, query }) => {
      await matchNewReplies(ctx, registryId);
      return pageOfWaiting(ctx, registryId, query);
    }),
    route(operations.listCandidates, async ({ registryId, params, query }) =>
      wholeList(await findCandidates(ctx, registryId, params.replyId, query.search)),
    ),
    route(operations.decideReply, ({ registryId, params, body }) =>
      decideReply(ctx, registryId, params.replyId, body),
    ),
    route(operations.dropWaitingReplies, ({ registryId, query }) =>
      dropWaiting(ctx, registryId, query.lastId),
    ),
    route(operations.openReplyLink, ({ params, language }) => openLink(ctx, params.token, language)),
    route(operations.getReplyLinkBackground, async ({ params }) =>
      backgroundOf(ctx.db, (await requireLink(ctx, params.token)).link.registry_id),
    ),
    route(operations.getReplyLinkCalendar, async ({ params, language }) =>
      calendarFile(ctx, (await requireLink(ctx, params.token)).view, language),
    ),
    route(operations.sendReply, async ({ params, body, headers, language }) => {
      await receiveReply(ctx, params.token, body, { key: headers['idempotency-key'], language });
      return { received: true as const };
    }),
  ];
}
