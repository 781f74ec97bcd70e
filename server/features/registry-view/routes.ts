import { giftOperations } from '#shared/contracts/gifts';
import { homeOperations } from '#shared/contracts/home';
import { itemOperations } from '#shared/contracts/items';
import { listBuildingOperations } from '#shared/contracts/list-building';
import type { AppContext } from '#server/app-context';
import { type Route, route, wholeList } from '#server/http/route';
import { isOwner } from '../registries/queries';
import { checklistOf } from './checklist';
import { allGifts, changeGift, pageOfGifts } from './gifts';
import { giftsCsv } from './gifts-csv';
import { homeOf } from './home/service';
import { viewItems } from './items';
import type { ListCache } from './list-cache';
import { statisticsOf } from './statistics';

export function registryViewRoutes(ctx: AppContext, listCache: ListCache): Route[] {
  return [
    route(itemOperations.listItems, async (call) => {
      const { registryId, userId, language, caller } = call;
      if (!(await isOwner(ctx.db, registryId, userId))) return listCache.answerFor(call, caller.visitorId);
      return wholeList(
        await viewItems(ctx, registryId, { language, isOwner: true, visitorId: caller.visitorId }),
      );
    }),
    route(itemOperations.getStatistics, async ({ registryId, language, userId }) =>
      statisticsOf(ctx, registryId, { language, isOwner: await isOwner(ctx.db, registryId, userId) }),
    ),
    route(homeOperations.getHome, ({ registryId }) => homeOf(ctx, registryId)),
    route(listBuildingOperations.getChecklist, ({ registryId, language }) =>
      checklistOf(ctx, registryId, language),
    ),

    route(giftOperations.listGifts, ({ registryId, language, query, key }) =>
      pageOfGifts(ctx, registryId, query, { language, seesPlaces: key === null }),
    ),
    route(giftOperations.exportGifts, async ({ registryId, language }) => ({
      filename: 'gifts.csv',
      content: giftsCsv(await allGifts(ctx, registryId, language), language),
    })),
    route(giftOperations.updateGift, ({ registryId, params, body, language }) =>
      changeGift(ctx, { registryId, id: params.giftId }, body, language),
    ),
  ];
}
