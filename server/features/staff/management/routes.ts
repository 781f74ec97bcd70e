import { staffManagementOperations as operations } from '#shared/contracts/staff-management';
import type { AppContext } from '#server/app-context';
import { type Route, route, wholeList } from '#server/http/route';
import { actOnList } from '../audit/service';
import { reportRoutes } from '../report/routes';
import { checkSales, tillDays } from '../till/days';
import { reportAbuse, reportedLists, setSuspension } from './abuse';
import { deleteReports } from './abuse-queries';
import { listAlerts } from './alerts';
import { attachAsStaff, previewAttachment } from './attachments';
import { remedyAlert } from './remedies';

export function managementRoutes(ctx: AppContext): Route[] {
  return [
    route(operations.listTillDays, async ({ userId, query }) =>
      wholeList(await tillDays(ctx.db, userId, query.branchId)),
    ),
    route(operations.checkTillSales, async ({ userId, params, body }) => ({
      checked: await checkSales(ctx, userId, params.day, body.saleIds),
    })),
    route(operations.previewAttachment, ({ userId, params }) =>
      previewAttachment(ctx, { actor: userId, registryId: params.id, orderId: params.orderId }),
    ),
    route(operations.attachOrder, async ({ userId, params: { id, orderId } }) => {
      const attached = await attachAsStaff(ctx, { actor: userId, registryId: id, orderId });
      await ctx.jobs.attempt('sync-order', String(orderId));
      return attached;
    }),
    route(operations.listAlerts, async ({ userId }) => ({
      ...(await listAlerts(ctx, userId)),
      nextCursor: null,
    })),
    route(operations.remedyAlert, async ({ userId, body }) => ({
      isSettled: await remedyAlert(ctx, userId, body),
    })),

    route(operations.reportAbuse, ({ registryId, caller, body }) =>
      reportAbuse(ctx, registryId, caller.address(), body),
    ),
    route(operations.listReportedLists, async ({ userId }) => wholeList(await reportedLists(ctx, userId))),
    route(operations.dismissReports, ({ userId, params }) =>
      actOnList(ctx, params.id, { actor: userId, action: 'reportDismissed' }, deleteReports),
    ),
    route(operations.suspendList, ({ userId, params, body }) =>
      setSuspension(ctx, userId, params.id, { ...body, isSuspended: true }),
    ),
    route(operations.restoreList, ({ userId, params, body }) =>
      setSuspension(ctx, userId, params.id, { ...body, isSuspended: false }),
    ),
    ...reportRoutes(ctx),
  ];
}
