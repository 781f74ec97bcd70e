import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { StoreUnavailableError } from '#server/store/errors';
import { flatten } from '../catalog/categories';

/** Each category's top category, by name. */
export type TopCategories = Map<number, string>;

const fewestWorthBrowsing = 16;

/** Empty for a short list, and when the store does not answer: a list reads well enough without them. */
export async function topCategoriesFor(
  { catalog }: AppContext,
  giftCount: number,
  language: Language,
): Promise<TopCategories> {
  if (giftCount < fewestWorthBrowsing) return new Map();
  const tree = await catalog.categoriesIfQuick(language).catch((error: unknown) => {
    if (!(error instanceof StoreUnavailableError)) throw error;
  });
  return new Map((tree ?? []).flatMap((top) => flatten([top]).map(({ id }) => [id, top.name])));
}
