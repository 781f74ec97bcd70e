import { staffHelpOperations as operations } from '#shared/contracts/staff-help';
import type { AppContext } from '#server/app-context';
import { type Route, route, wholeList } from '#server/http/route';
import { withRegistryLock } from '../../registries/lock-queries';
import { viewItem } from '../../registry-view/items';
import { describeConsent, setConsent } from './consent';
import { startedLists } from './queries';
import { addScannedProduct, scanProduct } from './scanning';
import {
  claimList,
  requireStartedList,
  startList,
  toStartedList,
  withdrawStartedList,
} from './started-lists';

export function staffHelpRoutes(ctx: AppContext): Route[] {
  return [
    route(operations.startList, ({ userId, body }) => startList(ctx, userId, body)),
    route(operations.listStartedLists, async () => wholeList((await startedLists(ctx)).map(toStartedList))),
    route(operations.withdrawStartedList, ({ userId, params }) =>
      withdrawStartedList(ctx, userId, params.startedId),
    ),
    route(operations.checkStartedList, async ({ body }) =>
      toStartedList(await requireStartedList(ctx, body.code)),
    ),
    route(operations.claimList, async ({ userId, body }) => ({
      registryId: await claimList(ctx, userId, body),
    })),

    route(operations.getStaffConsent, ({ registryId, language }) =>
      describeConsent(ctx, registryId, language),
    ),
    route(operations.setStaffConsent, async ({ registryId, body, language }) => {
      await withRegistryLock(ctx, registryId, (tx) => setConsent(tx, body.isGiven));
      return describeConsent(ctx, registryId, language);
    }),
    route(operations.scanProduct, ({ userId, params, query, language }) =>
      scanProduct(ctx, { actor: userId, registryId: params.id, code: query.code, language }),
    ),
    route(operations.addScannedProduct, async ({ userId, params, body, language }) => {
      const scan = { actor: userId, registryId: params.id, code: body.code, language };
      return viewItem(ctx, await addScannedProduct(ctx, scan), language);
    }),
  ];
}
