import { ownerOperations as operations } from '#shared/contracts/owners';
import { type Route, route, wholeList } from '#server/http/route';
import type { Platform } from '#server/platform/platform';
import { removalsOf } from './queries';
import {
  acceptOwnerInvitation,
  describeOwnerInvitation,
  inviteOwner,
  listOwners,
  removePartner,
  withdrawOwnerInvitation,
} from './service';

export function ownerRoutes(ctx: Platform): Route[] {
  return [
    route(operations.listOwners, ({ registryId }) => listOwners(ctx, registryId)),
    route(operations.inviteOwner, async ({ registryId, userId, body, language }) => {
      await inviteOwner(ctx, { registryId, userId }, body.email, language);
      return listOwners(ctx, registryId);
    }),
    route(operations.withdrawOwnerInvitation, ({ registryId, userId }) =>
      withdrawOwnerInvitation(ctx, { registryId, userId }),
    ),
    route(operations.removeOwner, ({ registryId, userId, params }) =>
      removePartner(ctx, { registryId, userId }, params.accountId),
    ),
    route(operations.listRemovals, async ({ userId }) => wholeList(await removalsOf(ctx.db, userId))),
    route(operations.checkOwnerInvitation, ({ body }) => describeOwnerInvitation(ctx, body.code)),
    route(operations.acceptOwnerInvitation, async ({ userId, body }) => ({
      registryId: await acceptOwnerInvitation(ctx, userId, body.code),
    })),
  ];
}
