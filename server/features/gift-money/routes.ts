import { type GiftCard, giftCardOperations as operations } from '#shared/contracts/gift-cards';
import { type Route, route } from '#server/http/route';
import type { Shop } from '../catalog/catalog';
import { collect, redeem } from './collect';
import { describeCards, moneyOverview } from './overview';
import type { CardRow } from './queries';

export function giftMoneyRoutes(shop: Shop): Route[] {
  const describe = async (card: CardRow): Promise<GiftCard> =>
    (await describeCards(shop.store, [card]))[0] as GiftCard;
  return [
    route(operations.listGiftCards, async ({ registryId, language }) => ({
      ...(await moneyOverview(shop, registryId, language)),
      nextCursor: null,
    })),
    route(operations.collect, async ({ registryId, params: { itemId }, userId }) =>
      describe(await collect(shop, { registryId, itemId, userId })),
    ),
    route(operations.redeem, async ({ registryId, params }) =>
      describe(await redeem(shop, registryId, params.cardId)),
    ),
  ];
}
