import { z } from 'zod';
import type { Brand, NavigationPage } from '#shared/contracts/catalog';
import type { StoreCategory } from '../store';
import type { Query } from './graphql-client';
import { connection, inSite, type Page } from './reply-parts';

const category: z.ZodType<StoreCategory> = z
  .object({
    entityId: z.number(),
    name: z.string(),
    path: z.string(),
    children: z.array(z.lazy(() => category)).default([]),
  })
  .transform(({ entityId, ...rest }) => ({ id: entityId, ...rest }));

export const categoryTreeQuery: Query<StoreCategory[]> = {
  name: 'CategoryTree',
  document: `query CategoryTree {
    site { categoryTree { entityId name path children { entityId name path children { entityId name path } } } }
  }`,
  reply: inSite(z.object({ categoryTree: z.array(category) })).transform((site) => site.categoryTree),
};

const brand = z
  .object({ entityId: z.number(), name: z.string() })
  .transform(({ entityId, name }): Brand => ({ id: entityId, name }));

export const brandsQuery: Query<Page<Brand>> = {
  name: 'Brands',
  document: `query Brands($after: String) {
    site { brands(first: 50, after: $after) { pageInfo { hasNextPage endCursor } edges { node { entityId name } } } }
  }`,
  reply: inSite(z.object({ brands: connection(brand) })).transform((site) => site.brands),
};

const page = z
  .object({
    entityId: z.number(),
    parentEntityId: z.number().nullable(),
    name: z.string(),
    path: z.string().optional(),
    link: z.string().optional(),
  })
  .transform(({ entityId, parentEntityId, name, path, link }): NavigationPage => ({
    id: entityId,
    parentId: parentEntityId || null,
    name,
    path: path ?? link ?? '',
  }));

const pageFields = `entityId parentEntityId name
  ... on NormalPage { path }
  ... on RawHtmlPage { path }
  ... on ContactPage { path }
  ... on BlogIndexPage { path }
  ... on ExternalLinkPage { link }`;

export const navigationQuery: Query<NavigationPage[]> = {
  name: 'Navigation',
  document: `query Navigation {
    site { content { pages(first: 50, filters: { isVisibleInNavigation: true }, sortBy: SORT_ORDER) {
      edges { node { ${pageFields} } }
    } } }
  }`,
  reply: inSite(z.object({ content: z.object({ pages: connection(page) }) })).transform((site) =>
    site.content.pages.nodes.filter(({ path }) => /^(\/|https?:\/\/)/.test(path)),
  ),
};

export const pageIndexQuery: Query<Page<NavigationPage> & { blogPath: string | null }> = {
  name: 'PageIndex',
  document: `query PageIndex($after: String) {
    site { content {
      blog { path }
      pages(first: 50, after: $after, sortBy: SORT_ORDER) {
        pageInfo { hasNextPage endCursor } edges { node { ${pageFields} } }
      }
    } }
  }`,
  reply: inSite(
    z.object({
      content: z.object({ pages: connection(page), blog: z.object({ path: z.string() }).nullable() }),
    }),
  ).transform(({ content }) => ({ ...content.pages, blogPath: content.blog?.path ?? null })),
};

export const localeQuery: Query<string | null> = {
  name: 'Locale',
  document: 'query Locale { shopperPreferences { locale { resolved } } }',
  reply: z
    .object({
      shopperPreferences: z.object({ locale: z.object({ resolved: z.string().nullable() }).nullable() }),
    })
    .transform(({ shopperPreferences }) => shopperPreferences.locale?.resolved ?? null),
};

export const persistentCartQuery: Query<boolean | null> = {
  name: 'PersistentCart',
  document: 'query PersistentCart { site { settings { checkout { persistentCartEnabled } } } }',
  reply: inSite(
    z.object({
      settings: z
        .object({ checkout: z.object({ persistentCartEnabled: z.boolean() }).nullable() })
        .nullable(),
    }),
  ).transform(({ settings }) => settings?.checkout?.persistentCartEnabled ?? null),
};
