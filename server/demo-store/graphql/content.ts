import { pages, type DemoPage } from '../content/pages';
import { blog, posts, type DemoPost } from '../content/posts';
import { pictureUrl } from '../shop/products';
import type { Language } from '../shop/records';
import type { Shop } from '../shop/shop';
import { connection, opaqueId, passes, type Fields, type IdFilter, type Paging } from './connection';
import { shorten } from './product';

interface PagesArguments extends Paging {
  filters?: {
    isVisibleInNavigation?: boolean | null;
    entityIds?: IdFilter;
    parentEntityIds?: IdFilter;
  } | null;
  sortBy: 'PAGE_ID' | 'SORT_ORDER' | 'PARENT_ID_AND_SORT_ORDER_AND_TITLE' | null;
}

function bodyFields(htmlBody: string): Fields {
  return {
    htmlBody,
    plainTextSummary: (args: { characterLimit: number | null }) =>
      shorten(htmlBody.replace(/(<[^>]*>|\s)+/g, ' ').trim(), args.characterLimit),
  };
}

function pageNode(page: DemoPage, language: Language): Fields {
  return {
    __typename: 'NormalPage',
    id: opaqueId('NormalPage', page.id),
    entityId: page.id,
    parentEntityId: page.parentId,
    name: page.name[language],
    path: page.path,
    isVisibleInNavigation: page.inNavigation,
    ...bodyFields(page.htmlBody[language]),
  };
}

function postNode(post: DemoPost, language: Language, { publicUrl }: Shop): Fields {
  return {
    __typename: 'BlogPost',
    id: opaqueId('BlogPost', post.id),
    entityId: post.id,
    name: post.name[language],
    path: post.path,
    publishedDate: { utc: post.publishedAt },
    thumbnailImage: { url: pictureUrl(publicUrl, post.picture), altText: '', isDefault: true },
    ...bodyFields(post.htmlBody[language]),
  };
}

function blogNode(language: Language, shop: Shop): Fields {
  return {
    __typename: 'Blog',
    id: opaqueId('Blog', 1),
    name: blog.name[language],
    description: blog.description[language],
    path: blog.path,
    posts: (args: Paging & { sort: 'NEWEST' | 'OLDEST' | null }) =>
      connection(args.sort === 'OLDEST' ? [...posts].reverse() : posts, args, (post) =>
        postNode(post, language, shop),
      ),
  };
}

/** As the controls have left them. */
function currentPages({ storage }: Shop): DemoPage[] {
  return pages.flatMap((page) => {
    const { removed, html } = storage.pageChanges.get(page.path) ?? {};
    return removed ? [] : { ...page, htmlBody: html === undefined ? page.htmlBody : { en: html, el: html } };
  });
}

function listPages(shop: Shop, { filters, sortBy }: PagesArguments): DemoPage[] {
  const listed = currentPages(shop).filter(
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

export function contentNode(language: Language, shop: Shop): Fields {
  const toPage = (page: DemoPage): Fields => pageNode(page, language);
  return {
    pages: (args: PagesArguments) => connection(listPages(shop, args), args, toPage),
    page: ({ entityId }: { entityId: number }) =>
      currentPages(shop)
        .filter(({ id }) => id === entityId)
        .map(toPage)[0],
    blog: () => blogNode(language, shop),
  };
}

export function contentAt(path: string, language: Language, shop: Shop): Fields | undefined {
  if (path === blog.path) return blogNode(language, shop);
  const post = posts.find((each) => each.path === path);
  if (post) return postNode(post, language, shop);
  const page = currentPages(shop).find((each) => each.path === path);
  return page && pageNode(page, language);
}
