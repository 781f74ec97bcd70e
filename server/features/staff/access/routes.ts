import { staffAccessOperations as operations } from '#shared/contracts/staff-access';
import { type Route, route, wholeList } from '#server/http/route';
import type { Platform } from '#server/platform/platform';
import { getUser } from '../../accounts/queries';
import { createToken } from '../../accounts/service';
import { isSelling } from '../../checkout/availability';
import { staffHistory } from '../audit/service';
import { giveRole, listStaff, removeRole, resetSecondFactor } from './members';
import { enrol, openStaffSession, passSecondFactor, staffSessionMs, staffSessionOf } from './sessions';

export function staffAccessRoutes(ctx: Platform): Route[] {
  return [
    route(operations.getStaffSession, async ({ userId, caller }) => {
      const session = await staffSessionOf(ctx, userId, caller.credential());
      const branchId = (await getUser(ctx.db, userId)).branch_id;
      return { ...session, branchId, isSellingPaused: session.role !== null && !(await isSelling(ctx.db)) };
    }),
    route(operations.enrolSecondFactor, ({ userId, setHeader }) => {
      setHeader('Cache-Control', 'no-store');
      return enrol(ctx, userId);
    }),
    route(operations.startStaffSession, async ({ userId, body, caller, setHeader }) => {
      setHeader('Cache-Control', 'no-store');
      const recovery = await passSecondFactor(ctx, userId, body.code);
      // The credential is a new one, so whoever copied the one made with the password alone gains nothing.
      const token = caller.bearerToken ? (await createToken(ctx, userId, staffSessionMs)).token : null;
      if (!token) await caller.signIn(userId);
      return {
        ...recovery,
        token,
        expiresAt: await openStaffSession(ctx, userId, token ?? caller.credential()),
      };
    }),
    route(operations.listStaff, async () => wholeList(await listStaff(ctx.db))),
    route(operations.giveRole, ({ userId, body }) => giveRole(ctx, userId, body.email, body.role)),
    route(operations.removeRole, ({ userId, params }) => removeRole(ctx, userId, params.userId)),
    route(operations.resetSecondFactor, ({ userId, params }) =>
      resetSecondFactor(ctx, userId, params.userId),
    ),
    route(operations.listStaffHistory, ({ query }) => staffHistory(ctx.db, query)),
  ];
}
