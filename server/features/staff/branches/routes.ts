import { branchOperations as operations } from '#shared/contracts/branches';
import { type Route, route, wholeList } from '#server/http/route';
import type { Platform } from '#server/platform/platform';
import { assignBranch, keepBranch, listBranches, removeBranch } from './service';

export function branchRoutes(ctx: Platform): Route[] {
  return [
    route(operations.listBranches, async () => wholeList(await listBranches(ctx.db))),
    route(operations.addBranch, ({ userId, body }) => keepBranch(ctx, userId, body)),
    route(operations.changeBranch, ({ userId, params, body }) =>
      keepBranch(ctx, userId, body, params.branchId),
    ),
    route(operations.deleteBranch, ({ userId, params }) => removeBranch(ctx, userId, params.branchId)),
    route(operations.assignBranch, ({ userId, params, body }) =>
      assignBranch(ctx, userId, params.userId, body.branchId),
    ),
  ];
}
