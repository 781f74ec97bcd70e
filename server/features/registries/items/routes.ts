import { type Item, itemOperations } from '#shared/contracts/items';
import { listBuildingOperations as building } from '#shared/contracts/list-building';
import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { type Route, route } from '#server/http/route';
import { ProblemError } from '#server/platform/problem';
import { addProducts, orderItems, removeItems } from './batches';
import { addFund, setFundPicture } from './funds';
import { readItemPicture } from './picture-queries';
import type { ItemRow } from './queries';
import { addItem, removeItem, updateItem } from './service';

/** The answer is the item as its owner sees it, which a higher layer works out. */
type ItemPresenter = (row: ItemRow, language: Language) => Promise<Item>;

export function itemRoutes(ctx: AppContext, present: ItemPresenter): Route[] {
  return [
    route(itemOperations.addItem, async ({ registryId, body, language }) =>
      present(await addItem(ctx, registryId, body, language), language),
    ),
    route(itemOperations.updateItem, async ({ registryId, params: { itemId }, body, headers, language }) => {
      const row = await updateItem(ctx, { registryId, itemId }, body, {
        language,
        ifMatch: headers['if-match'],
      });
      return present(row, language);
    }),
    route(itemOperations.removeItem, ({ registryId, params: { itemId } }) =>
      removeItem(ctx, { registryId, itemId }),
    ),
    route(building.addProducts, ({ registryId, body, language }) =>
      addProducts(ctx, registryId, body, language),
    ),
    route(building.removeItems, ({ registryId, body }) => removeItems(ctx, registryId, body.itemIds)),
    route(building.orderItems, ({ registryId, body }) => orderItems(ctx, registryId, body.itemIds)),

    route(building.addFund, async ({ registryId, body, language }) =>
      present(await addFund(ctx, registryId, body, language), language),
    ),
    route(building.getFundPicture, async ({ registryId, params: { itemId } }) => {
      const content = await readItemPicture(ctx.db, registryId, itemId);
      if (!content) throw new ProblemError('not_found');
      return { content };
    }),
    route(building.setFundPicture, async ({ registryId, userId, params: { itemId }, body, language }) =>
      present(await setFundPicture(ctx, { registryId, userId, itemId }, body), language),
    ),
    route(building.removeFundPicture, async ({ registryId, userId, params: { itemId } }) => {
      await setFundPicture(ctx, { registryId, userId, itemId }, null);
    }),
  ];
}
