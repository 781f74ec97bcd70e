import { barePath, type ContentName, contentPaths, shopPaths } from '#shared/content-paths';
import type { Category } from '#shared/contracts/catalog';
import type { Link, Menu, MenuItem } from '#shared/contracts/content';
import type { Language } from '#shared/languages';
import { paths } from '#shared/paths';
import { type RegistryType, registryTypes } from '#shared/vocabulary';
import { StoreUnavailableError } from '#server/store/errors';
import type { PageIndex } from '#server/store/store';
import { flatten } from '../catalog/categories';
import { departmentsOf } from '../catalog/collections';
import { type Content, toLink } from './content';
import { type MenuName, menuNames } from './menu-names';

const maxChildren = 20;

const mainPages: ContentName[] = ['travel', 'howItWorks', 'funding', 'events', 'invitations', 'inspiration'];
const footerColumns: [MenuName, ContentName[]][] = [
  ['company', ['about', 'discoverMore', 'benefits', 'blog']],
  ['help', ['faq', 'deliveryPolicy', 'contact', 'accessibility']],
  ['legal', ['privacy', 'ownerTerms', 'guestTerms', 'cookiePolicy']],
];

/** What the store has, by bare path, each with the links below it. */
function storeLinks(
  tree: Category[],
  { pages, blogPath }: PageIndex,
): Map<string, Link & { children: Link[] }> {
  const links = [
    ...(blogPath ? [{ name: '', path: blogPath, children: [] }] : []),
    ...pages.map((page) => ({ ...page, children: pages.filter(({ parentId }) => parentId === page.id) })),
    ...flatten(tree),
  ];
  return new Map(links.map((link) => [barePath(link.path), link]));
}

function eventsFirst(children: Link[], found: Map<string, Link>, offered: readonly RegistryType[]): Link[] {
  const isEvent = ({ path }: Link): boolean => registryTypes.some((type) => barePath(path) === `/${type}`);
  return [
    ...offered.flatMap((type) => found.get(`/${type}`) ?? []),
    ...children.filter((child) => !isEvent(child)),
  ];
}

export function buildMenu(
  language: Language,
  tree: Category[],
  index: PageIndex,
  offered: readonly RegistryType[] = registryTypes,
): Menu {
  const found = storeLinks(tree, index);
  const link = (name: MenuName, path: string): Link => ({ name: menuNames[name][language], path });
  const item = (name: MenuName, path: string, children: Link[] = []): MenuItem => ({
    ...link(name, path),
    children: children.slice(0, maxChildren).map(toLink),
    hasMore: children.length > maxChildren,
  });
  const exists = (name: ContentName): boolean => found.has(barePath(contentPaths[name]));
  const pageItem = (name: ContentName): MenuItem => {
    const children = found.get(barePath(contentPaths[name]))?.children ?? [];
    return item(
      name,
      contentPaths[name],
      name === 'events' ? eventsFirst(children, found, offered) : children,
    );
  };

  const registryLinks = [
    link('create', paths.createRegistry()),
    link('find', paths.findRegistry),
    link('mine', paths.myRegistries),
  ];
  const goods = departmentsOf(tree);
  const columns = footerColumns.map(([column, names]) => ({
    name: menuNames[column][language],
    links: names.filter(exists).map((name) => link(name, contentPaths[name])),
  }));
  return {
    main: [
      item('registry', paths.createRegistry(), registryLinks),
      item('registryProducts', shopPaths.registryProducts),
      item('products', paths.shop, goods),
      ...mainPages.filter(exists).map(pageItem),
    ],
    footer: [
      { name: menuNames.registry[language], links: registryLinks },
      ...columns.filter(({ links }) => links.length > 0),
    ],
    pages: [...Object.values(contentPaths), ...offered.map((type) => `/${type}`)].filter((path) =>
      found.has(barePath(path)),
    ),
  };
}

export async function readMenu(content: Content, language: Language): Promise<Menu> {
  try {
    const [tree, index] = await Promise.all([
      content.ctx.catalog.categories(language),
      content.index(language),
    ]);
    return buildMenu(language, tree, index, content.ctx.config.shop.registryTypes);
  } catch (error) {
    if (!(error instanceof StoreUnavailableError)) throw error;
    return buildMenu(language, [], { pages: [], blogPath: null });
  }
}
