import { z } from 'zod';
import { registryTypes } from '../vocabulary';
import { email, listOf, paging } from './fields';
import { operation } from './operation';
import { sample } from './sample';

const link = z.object({ name: z.string(), path: z.string() }).meta({ id: 'Link' });
export type Link = z.output<typeof link>;

const contentPage = z
  .object({
    kind: z.enum(['page', 'post', 'blog', 'category', 'product']),
    path: z.string().describe("The store's own spelling of the path."),
    title: z.string(),
    description: z.string().describe('Plain text.'),
    html: z.string().describe('Sanitised HTML.'),
    image: z.string().nullable(),
    publishedAt: z.iso.datetime().nullable(),
    categoryId: z.int().nullable(),
    productId: z.int().nullable(),
    eventType: z.enum(registryTypes).nullable().describe("Set on an event's landing page."),
    children: z.array(link).describe('Its sub-pages or subcategories.'),
  })
  .meta({ id: 'ContentPage' });
export type ContentPage = z.output<typeof contentPage>;

const post = z
  .object({
    path: z.string(),
    title: z.string(),
    description: z.string(),
    image: z.string().nullable(),
    publishedAt: z.iso.datetime(),
  })
  .meta({ id: 'Post' });
export type Post = z.output<typeof post>;

const menuItem = link
  .extend({
    children: z.array(link).describe('At most 20.'),
    hasMore: z.boolean().describe("Whether the item's own page lists further children."),
  })
  .meta({ id: 'MenuItem' });
export type MenuItem = z.output<typeof menuItem>;

const menu = z
  .object({
    main: z.array(menuItem),
    footer: z.array(z.object({ name: z.string(), links: z.array(link) })),
    pages: z.array(z.string()).describe('Those of the well-known content paths that the store has.'),
  })
  .meta({ id: 'Menu' });
export type Menu = z.output<typeof menu>;

export const maxContentPath = 300;

export const contentOperations = {
  getPage: operation('GET /pages', {
    summary: "The store's page, post, category or product at a path",
    access: 'public',
    description: 'A trailing slash makes no difference.',
    query: z.object({ path: z.string().max(maxContentPath) }),
    response: contentPage,
    errors: ['not_found', 'store_unavailable'],
    throttle: 'content',
  }),
  listPosts: operation('GET /posts', {
    summary: "The store's blog posts, newest first",
    access: 'public',
    query: z.object(paging),
    response: listOf(post),
    errors: ['store_unavailable'],
  }),
  getMenu: operation('GET /menu', {
    summary: 'The main menu and the footer',
    access: 'public',
    description:
      "A link whose page the store lacks is left out. While the store is down, only the site's own remain.",
    response: menu,
  }),
  subscribe: operation('POST /newsletter-subscriptions', {
    summary: 'Ask to join the newsletter',
    description:
      "Mails a link that lasts 7 days. The address reaches the store's list only once that is followed.",
    access: 'public',
    body: z.object({ email }),
    throttle: 'mail',
    example: { request: { email: sample.email } },
  }),
  confirmSubscription: operation('POST /newsletter-subscriptions/confirm', {
    summary: "Confirm a subscription with its link's address and code",
    access: 'public',
    body: z.object({ email, code: z.string().max(200) }),
    errors: ['code_invalid'],
    example: { request: { email: sample.email, code: sample.code } },
  }),
};
