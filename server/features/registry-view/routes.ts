import { giftOperations } from '#shared/contracts/gifts';
import { itemOperations } from '#shared/contracts/items';
import { type Route, route, wholeList } from '#server/http/route';
import type { Shop } from '../catalog/catalog';
import { addItem, removeItem, updateItem } from '../registries/items/service';
import { isOwner } from '../registries/queries';
import { allGifts, markThanked, pageOfGifts } from './gifts';
import { giftsCsv } from './gifts-csv';
import type { GuestViews } from './guest-views';
import { viewItem, viewItems } from './items';
import { statisticsOf } from './statistics';

export function registryViewRoutes(shop: Shop, guestViews: GuestViews): Route[] {
  return [
    route(itemOperations.listItems, async (call) => {
      const {
        registryId,
        userId,
        language,
        caller: { visitorId },
      } = call;
      const viewer = { language, isOwner: await isOwner(shop.db, registryId, userId), visitorId };
      const prepared = viewer.isOwner ? null : await guestViews.answerFor(call, visitorId);
      return prepared ?? wholeList(await viewItems(shop, registryId, viewer));
    }),
    route(itemOperations.addItem, async ({ registryId, body, language }) =>
      viewItem(shop, await addItem(shop, registryId, body, language), language),
    ),
    route(itemOperations.updateItem, async ({ registryId, params: { itemId }, body, headers, language }) => {
      const row = await updateItem(shop, { registryId, itemId }, body, {
        language,
        ifMatch: headers['if-match'],
      });
      return viewItem(shop, row, language);
    }),
    route(itemOperations.removeItem, ({ registryId, params: { itemId } }) =>
      removeItem(shop, { registryId, itemId }),
    ),
    route(itemOperations.getStatistics, ({ registryId, language }) =>
      statisticsOf(shop, registryId, language),
    ),

    route(giftOperations.listGifts, async ({ registryId, language, query }) =>
      pageOfGifts(await allGifts(shop, registryId, language), query),
    ),
    route(giftOperations.exportGifts, async ({ registryId, language }) => ({
      filename: 'gifts.csv',
      content: giftsCsv(await allGifts(shop, registryId, language), language),
    })),
    route(giftOperations.updateGift, ({ registryId, params, body, language }) =>
      markThanked(shop, { registryId, id: params.giftId, thanked: body.thanked }, language),
    ),
  ];
}
