import { brands, categories } from '../catalogue/index';
import type { DemoProduct } from '../catalogue/types';
import { pages, type DemoPage } from '../content/pages';
import { findProduct, visibleProducts } from '../shop/products';
import type { Language } from '../shop/records';
import type { Shop } from '../shop/shop';
import { connection, opaqueId, passes, type Fields, type IdFilter, type Paging } from './connection';
import { brandNode, categoryNode, productNode, shorten } from './product';
import { searchProducts, type SearchArguments } from './search';

interface ListArguments extends Paging {
  entityIds: IdFilter;
}

interface PagesArguments extends Paging {
  filters?: {
    isVisibleInNavigation?: boolean | null;
    entityIds?: IdFilter;
    parentEntityIds?: IdFilter;
  } | null;
  sortBy: 'PAGE_ID' | 'SORT_ORDER' | 'PARENT_ID_AND_SORT_ORDER_AND_TITLE' | null;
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

function pageNode(page: DemoPage, language: Language): Fields {
  const htmlBody = page.htmlBody[language];
  return {
    __typename: 'NormalPage',
    id: opaqueId('NormalPage', page.id),
    entityId: page.id,
    parentEntityId: page.parentId,
    name: page.name[language],
    path: page.path,
    isVisibleInNavigation: page.inNavigation,
    htmlBody,
    plainTextSummary: (args: { characterLimit: number | null }) =>
      shorten(htmlBody.replace(/(<[^>]*>|\s)+/g, ' ').trim(), args.characterLimit),
  };
}

function listPages({ filters, sortBy }: PagesArguments): DemoPage[] {
  const listed = pages.filter(
    (page) =>
      (filters?.isVisibleInNavigation ?? page.inNavigation) === page.inNavigation &&
      passes(filters?.entityIds, page.id) &&
      passes(filters?.parentEntityIds, page.parentId),
  );
  if (sortBy === 'SORT_ORDER') return listed;
  return listed.sort((a, b) =>
    sortBy === 'PARENT_ID_AND_SORT_ORDER_AND_TITLE' ? (a.parentId ?? 0) - (b.parentId ?? 0) : a.id - b.id,
  );
}

export function siteNode(shop: Shop, language: Language): Fields {
  const toProduct = (product: DemoProduct): Fields => productNode(product, language, shop.publicUrl);
  const toPage = (page: DemoPage): Fields => pageNode(page, language);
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
    product({ entityId }: { entityId?: number | null }): Fields | null {
      const product = entityId ? findProduct(shop, entityId) : undefined;
      return product?.visible ? toProduct(product) : null;
    },
    search: {
      searchProducts(args: SearchArguments): Fields {
        const matches = searchProducts(visibleProducts(shop), args, language);
        return { products: (paging: Paging) => connection(matches, paging, toProduct) };
      },
    },
    content: {
      pages: (args: PagesArguments) => connection(listPages(args), args, toPage),
      page: ({ entityId }: { entityId: number }) => pages.filter(({ id }) => id === entityId).map(toPage)[0],
    },
    route({ path }: { path: string }): Fields {
      const page = pages.find((each) => each.path === path);
      if (page) return { node: toPage(page) };
      const product = visibleProducts(shop).find((each) => each.path === path);
      return { node: product && toProduct(product) };
    },
  };
}
