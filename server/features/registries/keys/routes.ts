import { keyOperations as operations } from '#shared/contracts/keys';
import { type Route, route, wholeList } from '#server/http/route';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { withRegistryLock } from '../lock-queries';
import { revokeKeys } from './revocation';
import { createKey, listKeys } from './service';

export function keyRoutes(ctx: Platform): Route[] {
  const { db } = ctx;
  return [
    route(operations.listKeys, async ({ registryId }) => wholeList(await listKeys(db, registryId))),
    route(operations.createKey, ({ registryId, userId, body }) =>
      createKey(ctx, { registryId, userId }, body.name),
    ),
    route(operations.revokeKey, async ({ registryId, params }) => {
      const wasThere = await withRegistryLock(ctx, registryId, (tx) => revokeKeys(tx, { id: params.keyId }));
      if (!wasThere) throw new ProblemError('key_not_found');
    }),
  ];
}
