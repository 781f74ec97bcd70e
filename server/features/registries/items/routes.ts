import { type Item, itemOperations } from '#shared/contracts/items';
import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { type Route, route } from '#server/http/route';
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
  ];
}
