import { z } from 'zod';
import type { Post } from '#shared/contracts/content';
import type { FoundPosts, StorePage } from '../store';
import type { Query } from './graphql-client';
import { connection, image, inSite } from './reply-parts';
import { plainTextOf } from './store-html';

const descriptionLength = 160;

const kinds: Record<string, StorePage['kind'] | undefined> = {
  NormalPage: 'page',
  RawHtmlPage: 'page',
  ContactPage: 'page',
  Blog: 'blog',
  BlogIndexPage: 'blog',
  BlogPost: 'post',
  Category: 'category',
  Product: 'product',
};

const instant = z.object({ utc: z.string() }).transform(({ utc }) => new Date(utc).toISOString());

const routed = z
  .object({
    __typename: z.string(),
    entityId: z.number().default(0),
    name: z.string().default(''),
    path: z.string().default(''),
    html: z.string().default(''),
    picture: image,
    publishedDate: instant.optional(),
  })
  .transform((node): StorePage | null => {
    const kind = kinds[node.__typename];
    if (!kind) return null;
    return {
      kind,
      path: node.path,
      title: node.name,
      description: plainTextOf(node.html, descriptionLength),
      html: node.html,
      image: node.picture,
      publishedAt: node.publishedDate ?? null,
      categoryId: kind === 'category' ? node.entityId : null,
      productId: kind === 'product' ? node.entityId : null,
    };
  });

const route = z.object({ node: routed.nullable() });

// Inline, because under `route.node` the store has been seen to drop a named fragment's fields.
const node = `node {
  __typename
  ... on NormalPage { name path html: htmlBody }
  ... on RawHtmlPage { name path html: htmlBody }
  ... on ContactPage { name path html: htmlBody }
  ... on BlogIndexPage { name path }
  ... on Blog { name path html: description }
  ... on BlogPost { name path html: htmlBody publishedDate { utc } picture: thumbnailImage { url(width: 800) } }
  ... on Category { entityId name path html: description }
  ... on Product { entityId name path html: description picture: defaultImage { url(width: 800) } }
}`;

/** The page's HTML is as the store's staff wrote it, and is yet to be sanitised. */
export const pageAtQuery: Query<StorePage | null> = {
  name: 'PageAt',
  document: `query PageAt($slashed: String!, $bare: String!) {
    site { slashed: route(path: $slashed) { ${node} } bare: route(path: $bare) { ${node} } }
  }`,
  reply: inSite(z.object({ slashed: route, bare: route })).transform(
    ({ slashed, bare }) => slashed.node ?? bare.node,
  ),
};

const post = z
  .object({
    name: z.string(),
    path: z.string(),
    plainTextSummary: z.string(),
    publishedDate: instant,
    thumbnailImage: image,
  })
  .transform((node): Post => ({
    path: node.path,
    title: node.name,
    description: plainTextOf(node.plainTextSummary, descriptionLength),
    image: node.thumbnailImage,
    publishedAt: node.publishedDate,
  }));

export const postsQuery: Query<FoundPosts> = {
  name: 'Posts',
  document: `query Posts($first: Int!, $after: String) {
    site { content { blog { posts(first: $first, after: $after, sort: NEWEST) {
      pageInfo { hasNextPage endCursor }
      edges { node {
        name path plainTextSummary(characterLimit: 300) publishedDate { utc } thumbnailImage { url(width: 640) }
      } }
    } } } }
  }`,
  reply: inSite(
    z.object({ content: z.object({ blog: z.object({ posts: connection(post) }).nullable() }) }),
  ).transform(({ content: { blog } }) => ({
    posts: blog?.posts.nodes ?? [],
    next: blog?.posts.next ?? null,
  })),
};
