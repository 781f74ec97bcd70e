import { contentPaths } from '#shared/content-paths';
import { catalogOperations as operations } from '#shared/contracts/catalog';
import { collectionOperations } from '#shared/contracts/collections';
import type { AppContext } from '#server/app-context';
import { type Route, route, wholeList } from '#server/http/route';
import { ProblemError } from '#server/platform/problem';
import { departmentsOf, listCollections } from './collections';
import { listProducts } from './product-search';
import { multiplierOf } from './tax';

export function catalogRoutes({ catalog }: AppContext): Route[] {
  return [
    route(operations.listProducts, ({ language, query }) => listProducts(catalog, language, query)),
    route(operations.getProduct, async ({ language, params: { productId } }) => {
      const product = catalog.carriesMoney(productId) ? null : await catalog.product(language, productId);
      if (!product) throw new ProblemError('product_not_found');
      return product;
    }),
    route(operations.listCategories, async ({ language }) => {
      const tree = await catalog.categories(language);
      return {
        ...wholeList(departmentsOf(tree)),
        inspiration: tree.find(({ path }) => path === contentPaths.inspiration) ?? null,
      };
    }),
    route(collectionOperations.listCollections, async ({ language, query }) =>
      wholeList(await listCollections(catalog, language, query.eventType)),
    ),
    route(operations.listBrands, async ({ language }) => wholeList(await catalog.brands(language))),
    route(operations.listNavigation, async ({ language }) => wholeList(await catalog.navigation(language))),
    route(operations.getTaxRates, async () => {
      const { defaultRate, byRegion } = await catalog.taxRates();
      const rates = Object.entries(byRegion).map(([region, rate]) => [region, multiplierOf(rate)] as const);
      return { defaultMultiplier: multiplierOf(defaultRate), rates: Object.fromEntries(rates) };
    }),
  ];
}
