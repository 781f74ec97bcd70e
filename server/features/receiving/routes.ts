import type { Gift } from '#shared/contracts/gifts';
import { receivingOperations as operations } from '#shared/contracts/receiving';
import type { Language } from '#shared/languages';
import { limits } from '#shared/limits';
import type { AppContext } from '#server/app-context';
import { type Route, route, wholeList } from '#server/http/route';
import { completing, exchanging } from '../checkout/errands';
import { storeLinkFor } from '../checkout/store-links';
import type { DeliveryRow } from '../custody/delivery-queries';
import { withRegistryLock } from '../registries/lock-queries';
import { completionOffer } from './completion/offer';
import { createCompletion } from './completion/order';
import { ownOrdersOf } from './completion/own-orders';
import { describeDelivery } from './deliveries/description';
import { changeAsOwner, requestAsOwner } from './deliveries/owners-requests';
import { pageOfDeliveries } from './deliveries/pages';
import { addressDifferences, sendToListAddress } from './deliveries/readdress';
import { cancelDelivery } from './deliveries/requests';
import { exchangeGift } from './exchanges';
import { receivingOverview } from './overview';

type GiftViewer = (registryId: string, giftId: string, language: Language) => Promise<Gift>;

export function receivingRoutes(ctx: AppContext, viewGift: GiftViewer): Route[] {
  return [
    route(operations.getReceiving, ({ registryId, language }) =>
      receivingOverview(ctx, registryId, language),
    ),
    route(operations.listDeliveries, ({ registryId, query, language }) =>
      pageOfDeliveries(ctx, registryId, { ...query, limit: query.limit ?? limits.pageSize.max }, language),
    ),
    route(operations.requestDelivery, async ({ registryId, body, language }) => {
      const [first, ...others] = await requestAsOwner(ctx, registryId, body);
      return {
        ...(await describeDelivery(ctx, first as DeliveryRow, language)),
        otherDeliveryIds: others.map(({ id }) => id),
      };
    }),
    route(operations.changeDelivery, async ({ registryId, params, body, language }) =>
      describeDelivery(ctx, await changeAsOwner(ctx, registryId, params.deliveryId, body), language),
    ),
    route(operations.cancelDelivery, ({ registryId, params }) =>
      withRegistryLock(ctx, registryId, (tx) => cancelDelivery(tx, params.deliveryId, 'owner')),
    ),
    route(operations.listAddressDifferences, async ({ registryId }) =>
      wholeList(await addressDifferences(ctx.db, registryId)),
    ),
    route(operations.readdressDelivery, async ({ registryId, params, language }) =>
      describeDelivery(
        ctx,
        await withRegistryLock(ctx, registryId, (tx) => sendToListAddress(tx, params.deliveryId)),
        language,
      ),
    ),
    route(operations.exchangeGift, async ({ registryId, params: { giftId }, body, language, caller }) => {
      const effect = await ctx.line.inTurn(exchanging(caller.address(), giftId), () =>
        exchangeGift(ctx, { registryId, giftId, ...body }),
      );
      return { ...(await viewGift(registryId, giftId, language)), ...effect };
    }),
    route(operations.getCompletionOffer, ({ registryId, language }) =>
      completionOffer(ctx, registryId, language),
    ),
    route(operations.listCompletions, async ({ registryId, language }) =>
      wholeList(await ownOrdersOf(ctx, registryId, language)),
    ),
    route(operations.createCompletion, async ({ registryId, userId, language, body, caller, setHeader }) => {
      setHeader('Cache-Control', 'no-store');
      const errand = completing(caller.address(), registryId);
      const completion = await ctx.line.inTurn(errand, () =>
        createCompletion(ctx, { ...body, registryId, userId, language }),
      );
      return { ...completion, checkoutUrl: storeLinkFor(ctx, caller, completion.checkoutUrl) };
    }),
  ];
}
