import { giftOperations } from '#shared/contracts/gifts';
import { itemOperations } from '#shared/contracts/items';
import type { AppContext } from '#server/app-context';
import { type Route, route, wholeList } from '#server/http/route';
import { addItem, removeItem, updateItem } from '../registries/items/service';
import { isOwner } from '../registries/queries';
import { allGifts, markThanked, pageOfGifts } from './gifts';
import { giftsCsv } from './gifts-csv';
import { viewItem, viewItems } from './items';
import type { ListCache } from './list-cache';
import { statisticsOf } from './statistics';

export function registryViewRoutes(ctx: AppContext, listCache: ListCache): Route[] {
  return [
    route(itemOperations.listItems, async (call) => {
      const {
        registryId,
        userId,
        language,
        caller: { visitorId },
      } = call;
      const viewer = { language, isOwner: await isOwner(ctx.db, registryId, userId), visitorId };
      const prepared = viewer.isOwner ? null : await listCache.answerFor(call, visitorId);
      return prepared ?? wholeList(await viewItems(ctx, registryId, viewer));
    }),
    route(itemOperations.addItem, async ({ registryId, body, language }) =>
      viewItem(ctx, await addItem(ctx, registryId, body, language), language),
    ),
    route(itemOperations.updateItem, async ({ registryId, params: { itemId }, body, headers, language }) => {
      const row = await updateItem(ctx, { registryId, itemId }, body, {
        language,
        ifMatch: headers['if-match'],
      });
      return viewItem(ctx, row, language);
    }),
    route(itemOperations.removeItem, ({ registryId, params: { itemId } }) =>
      removeItem(ctx, { registryId, itemId }),
    ),
    route(itemOperations.getStatistics, ({ registryId, language }) =>
      statisticsOf(ctx, registryId, language),
    ),

    route(giftOperations.listGifts, async ({ registryId, language, query }) =>
      pageOfGifts(await allGifts(ctx, registryId, language), query),
    ),
    route(giftOperations.exportGifts, async ({ registryId, language }) => ({
      filename: 'gifts.csv',
      content: giftsCsv(await allGifts(ctx, registryId, language), language),
    })),
    route(giftOperations.updateGift, ({ registryId, params, body, language }) =>
      markThanked(ctx, { registryId, id: params.giftId, thanked: body.thanked }, language),
    ),
  ];
}
