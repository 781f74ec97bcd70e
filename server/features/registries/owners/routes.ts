import { ownerOperations as operations } from '#shared/contracts/owners';
import { type Route, route } from '#server/http/route';
import type { Platform } from '#server/platform/platform';
import {
  acceptOwnerInvitation,
  describeOwnerInvitation,
  inviteOwner,
  listOwners,
  removePartner,
  withdrawOwnerInvitation,
} from './service';

export function ownerRoutes(platform: Platform): Route[] {
  return [
    route(operations.listOwners, ({ registryId }) => listOwners(platform, registryId)),
    route(operations.inviteOwner, async ({ registryId, userId, body, language }) => {
      await inviteOwner(platform, { registryId, userId }, body.email, language);
      return listOwners(platform, registryId);
    }),
    route(operations.withdrawOwnerInvitation, ({ registryId, userId }) =>
      withdrawOwnerInvitation(platform, { registryId, userId }),
    ),
    route(operations.removeOwner, ({ registryId, params }) =>
      removePartner(platform, registryId, params.accountId),
    ),
    route(operations.checkOwnerInvitation, ({ body }) => describeOwnerInvitation(platform, body.code)),
    route(operations.acceptOwnerInvitation, async ({ userId, body }) => ({
      registryId: await acceptOwnerInvitation(platform, userId, body.code),
    })),
  ];
}
