import type { Category } from '#shared/contracts/catalog';
import type { Item } from '#shared/contracts/items';
import type { Checklist } from '#shared/contracts/list-building';
import type { Language } from '#shared/languages';
import { splitInProportion, sum } from '#shared/money';
import { priceBuckets, type RegistryType } from '#shared/vocabulary';
import type { AppContext } from '#server/app-context';
import type { Catalog } from '../catalog/catalog';
import { flatten, withDescendants } from '../catalog/categories';
import { departmentsOf, listCollections } from '../catalog/collections';
import { isShopProduct, takesAmount } from '../registries/items/kinds';
import { getRegistry } from '../registries/queries';
import { viewItems } from './items';

/** A rule of thumb: guests mostly give as couples, and most of them spend little. */
const guestsPerGift = 2;
const bandShares = [4, 3, 2, 1];

/** The narrowest categories that the first starter collection draws on. With no collection, the store's departments. */
async function needsOf(catalog: Catalog, language: Language, type: RegistryType): Promise<Category[]> {
  const departments = departmentsOf(await catalog.categories(language));
  const [first] = await listCollections(catalog, language, type);
  const refs = first?.products.map(({ id }) => ({ productId: id, variantId: null })) ?? [];
  const used = new Set((await catalog.offers.recent(language, refs)).flatMap((offer) => offer.categoryIds));
  const needs = flatten(departments).filter(
    ({ id, children }) => used.has(id) && !flatten(children).some((child) => used.has(child.id)),
  );
  return needs.length > 0 ? needs : departments;
}

function unitsOf({ takes, hide, inStock, quantity, purchased }: Item): number {
  return hide || (takes === 'units' && !inStock) ? purchased : quantity;
}

export async function checklistOf(
  ctx: AppContext,
  registryId: string,
  language: Language,
): Promise<Checklist> {
  const { type, guest_count: guestCount } = await getRegistry(ctx.db, registryId);
  const [needs, items] = await Promise.all([
    needsOf(ctx.catalog, language, type),
    viewItems(ctx, registryId, { language, isOwner: true }),
  ]);
  const gifts = items.filter((item) => isShopProduct(item) && unitsOf(item) > 0);
  const offers = await ctx.catalog.offers.recent(language, gifts);
  const suggested = splitInProportion(Math.ceil(guestCount / guestsPerGift), bandShares);
  return {
    guestCount,
    needs: needs.map(({ id, name }) => {
      const ids = withDescendants(needs, [id]);
      const covering = offers.filter(({ categoryIds }) => categoryIds.some((each) => ids.has(each)));
      return { categoryId: id, name, gifts: covering.length };
    }),
    bands: priceBuckets.map((bucket, index) => ({
      bucket,
      units: sum(gifts, (item) => (item.priceBucket === bucket ? unitsOf(item) : 0)),
      suggestedUnits: suggested[index] ?? 0,
    })),
    takesAnyAmount: items.some((item) => takesAmount(item) && !item.hide && item.roomCents !== 0),
  };
}
