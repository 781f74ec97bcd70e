import { contentPaths, starterListsPath } from '#shared/content-paths';
import type { Category } from '#shared/contracts/catalog';
import type { Collection } from '#shared/contracts/collections';
import type { Language } from '#shared/languages';
import { maxProductsAtOnce } from '#shared/limits';
import type { RegistryType } from '#shared/vocabulary';
import type { Catalog } from './catalog';

const maxCollections = 6;

/** The tree without the branches that only cross-list products. */
export function departmentsOf(tree: Category[]): Category[] {
  return tree.filter(({ path }) => path !== contentPaths.inspiration && path !== starterListsPath);
}

/** One search of the store for each collection. An empty collection is left out. */
export async function listCollections(
  catalog: Catalog,
  language: Language,
  eventType: RegistryType,
): Promise<Collection[]> {
  const root = (await catalog.categories(language)).find(({ path }) => path === starterListsPath);
  const categories = root?.children.find(({ slug }) => slug === eventType)?.children ?? [];
  const collections = await Promise.all(
    categories.slice(0, maxCollections).map(async ({ id, name }) => {
      const found = await catalog.search(language, { categoryIds: [id], sort: 'featured' }, null);
      const products = found.products.filter((product) => !catalog.carriesMoney(product.id));
      return { id, name, eventType, products: products.slice(0, maxProductsAtOnce) };
    }),
  );
  return collections.filter(({ products }) => products.length > 0);
}
