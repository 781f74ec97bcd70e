import { type GiftCard, giftCardOperations as operations } from '#shared/contracts/gift-cards';
import type { AppContext } from '#server/app-context';
import { type Route, route } from '#server/http/route';
import { collect, redeem } from './collect';
import { describeCards, moneyOverview } from './overview';
import type { CardRow } from './queries';

export function giftMoneyRoutes(ctx: AppContext): Route[] {
  const describe = async (card: CardRow): Promise<GiftCard> =>
    (await describeCards(ctx, [card]))[0] as GiftCard;
  return [
    route(operations.listGiftCards, async ({ registryId, language, query }) => ({
      ...(await moneyOverview(ctx, registryId, language, query.balances)),
      nextCursor: null,
    })),
    route(operations.collect, async ({ registryId, params: { itemId }, body, userId }) =>
      describe(await collect(ctx, { registryId, itemId, userId, ...body })),
    ),
    route(operations.collectAll, async ({ registryId, userId, body }) =>
      describe(await collect(ctx, { registryId, userId, ...body })),
    ),
    route(operations.redeem, async ({ registryId, params }) =>
      describe(await redeem(ctx, registryId, params.cardId)),
    ),
  ];
}
