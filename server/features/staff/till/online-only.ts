import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { toStoreOptions } from '../../checkout/store-lines';
import { takesUnits } from '../../registries/items/kinds';
import { optionsOf } from '../../registries/items/options';
import type { ItemRow } from '../../registries/items/queries';

/** The store takes a pick-list option in a cart, but not in an order that is made for a sale at the till. */
export async function onlineOnlyAmong(
  { catalog }: AppContext,
  items: ItemRow[],
  language: Language,
): Promise<string[]> {
  const found = await Promise.all(
    items.filter(takesUnits).map(async (item) => {
      const sent = toStoreOptions(optionsOf(item).chosen).map(({ optionId }) => optionId);
      const product = sent.length > 0 ? await catalog.product(language, item.product_id) : null;
      return product?.options.some(({ id, isPickList }) => isPickList && sent.includes(id)) ? [item.id] : [];
    }),
  );
  return found.flat();
}
