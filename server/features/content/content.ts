import { barePath } from '#shared/content-paths';
import type { Category } from '#shared/contracts/catalog';
import { type ContentPage, type Link, maxContentPath } from '#shared/contracts/content';
import type { Language } from '#shared/languages';
import { registryTypes } from '#shared/vocabulary';
import type { AppContext } from '#server/app-context';
import { Cache } from '#server/platform/cache';
import { minute } from '#server/platform/clock';
import type { FoundPosts, PageIndex, StorePage } from '#server/store/store';
import { findCategory } from '../catalog/categories';

/** Scripts, pictures and robots' probes. A store's page has no extension, or `.html`. */
const fileName = /\.(?!html?$)[a-z]\w{0,4}$/i;

const freshForMs = 10 * minute;

export const toLink = ({ name, path }: Link | Category): Link => ({ name, path });

/** The store's pages and blog behind caches. */
export class Content {
  private readonly indexes: Cache<PageIndex>;
  private readonly pages: Cache<StorePage | null>;
  private readonly postLists: Cache<FoundPosts>;

  constructor(readonly ctx: AppContext) {
    this.indexes = new Cache(ctx, { name: 'page-index', maxKeys: 10, freshForMs });
    this.pages = new Cache(ctx, {
      name: 'pages',
      maxKeys: 1000,
      freshForMs: (page) => (page ? freshForMs : minute),
    });
    this.postLists = new Cache(ctx, { name: 'posts', maxKeys: 100, freshForMs });
  }

  index(language: Language): Promise<PageIndex> {
    return this.indexes.get(language, () => this.ctx.store.pageIndex(language));
  }

  posts(language: Language, count: number, after: string | null): Promise<FoundPosts> {
    const key = JSON.stringify([language, count, after]);
    return this.postLists.get(key, () => this.ctx.store.posts(language, count, after));
  }

  async pageAt(language: Language, typedPath: string): Promise<ContentPage | null> {
    const path = barePath(typedPath);
    if (path === '/' || path.length > maxContentPath || fileName.test(path)) return null;
    const page = await this.pages.get(`${language}:${path}`, () => this.ctx.store.pageAt(language, path));
    if (!page || (page.productId && this.ctx.catalog.carriesMoney(page.productId))) return null;
    const eventType = this.ctx.config.shop.registryTypes.find((type) => path === `/${type}`) ?? null;
    return { ...page, eventType, children: await this.childrenOf(language, page) };
  }

  async childrenOf(language: Language, { kind, path }: Pick<StorePage, 'kind' | 'path'>): Promise<Link[]> {
    if (kind === 'category')
      return findCategory(await this.ctx.catalog.categories(language), path)?.children.map(toLink) ?? [];
    if (kind !== 'page') return [];
    const { pages } = await this.index(language);
    const parent = pages.find((page) => barePath(page.path) === barePath(path));
    return pages
      .filter(({ parentId }) => parentId === parent?.id)
      .filter((page) => this.isAdvertised(page))
      .map(toLink);
  }

  /** Not the landing page of an event that the shop does not offer. */
  isAdvertised({ path }: Pick<Link, 'path'>): boolean {
    const type = registryTypes.find((each) => barePath(path) === `/${each}`);
    return !type || this.ctx.config.shop.registryTypes.includes(type);
  }
}
