import { brands, categories } from '../catalogue/index';
import type { DemoProduct } from '../catalogue/types';
import { findProduct, visibleProducts } from '../shop/products';
import type { Language } from '../shop/records';
import { panelOf, type Shop } from '../shop/shop';
import { connection, passes, type Fields, type IdFilter, type Paging } from './connection';
import { contentAt, contentNode } from './content';
import { brandNode, categoryNode, productNode } from './product';
import { searchProducts, type SearchArguments } from './search';

interface ListArguments extends Paging {
  entityIds: IdFilter;
}

function categoryTree(shop: Shop, parentId: number | null, language: Language): Fields[] {
  return categories
    .filter((category) => category.parentId === parentId)
    .map((category) => ({
      ...categoryNode(category, language),
      productCount: () =>
        visibleProducts(shop).filter((each) => each.categoryIds.includes(category.id)).length,
      hasChildren: categories.some((each) => each.parentId === category.id),
      children: () => categoryTree(shop, category.id, language),
    }));
}

export function siteNode(shop: Shop, language: Language): Fields {
  const toProduct = (product: DemoProduct): Fields => productNode(product, language, shop.publicUrl);
  return {
    categoryTree: () => categoryTree(shop, null, language),
    brands: (args: ListArguments) =>
      connection(
        brands.filter(({ id }) => passes(args.entityIds, id)),
        args,
        brandNode,
      ),
    products: (args: ListArguments) =>
      connection(
        visibleProducts(shop).filter(({ id }) => passes(args.entityIds, id)),
        args,
        toProduct,
      ),
    product({ entityId, sku }: { entityId?: number | null; sku?: string | null }): Fields | null {
      const product = entityId
        ? findProduct(shop, entityId)
        : visibleProducts(shop).find((each) => [each, ...each.variants].some((part) => part.sku === sku));
      return product?.visible ? toProduct(product) : null;
    },
    search: {
      searchProducts(args: SearchArguments): Fields {
        const matches = searchProducts(visibleProducts(shop), args, language);
        return { products: (paging: Paging) => connection(matches, paging, toProduct) };
      },
    },
    settings: () => ({
      checkout: { persistentCartEnabled: panelOf(shop).persistentCart },
      url: { vanityUrl: language === 'el' ? `${shop.publicUrl}/el` : shop.publicUrl },
    }),
    content: contentNode(language, shop),
    route({ path }: { path: string }): Fields {
      const category = categories.find((each) => each.path === path);
      if (category) return { node: categoryNode(category, language) };
      const product = visibleProducts(shop).find((each) => each.path === path);
      return { node: product ? toProduct(product) : contentAt(path, language, shop) };
    },
  };
}
