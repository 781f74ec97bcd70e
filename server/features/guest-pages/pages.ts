import { greetingCardOperations } from '#shared/contracts/greeting-cards';
import { searchOperations } from '#shared/contracts/search';
import { siteOperations } from '#shared/contracts/site';
import { wayBackOperations } from '#shared/contracts/way-back';
import { foundOnAPage } from '#shared/limits';
import { pagePatterns } from '#shared/paths';
import { registryTypes } from '#shared/vocabulary';
import type { AppContext } from '#server/app-context';
import type { PageContent } from '#server/http/pages/served/document';
import type { GuestPage, PageCall } from '#server/http/pages/served/page';
import { validate } from '#server/http/validate';
import { openGreetingCard } from '../checkout/greeting-cards/service';
import { placedOrderOf } from '../checkout/way-back';
import type { Content } from '../content/content';
import { ownPageFacts } from '../content/page-facts';
import { describeShopWindow } from '../content/site';
import type { ListCache } from '../registry-view/list-cache';
import { findRegistries } from '../search/service';
import { promisePage, transferPage } from './direct-pages';
import { renderInFrame, unlisted } from './frame';
import { givePage } from './give-page';
import { invitationPage, replyLinkPage } from './invitation-page';
import { listPage } from './list-page';

type Describe = (ctx: AppContext, call: PageCall) => PageContent | Promise<PageContent>;

const home: Describe = async (ctx, { pathname, language }) => ({
  facts: ownPageFacts(pathname, language),
  answers: {
    'GET /site/home': siteOperations.getShopWindow.response.parse(await describeShopWindow(ctx, language)),
  },
  source: 'features/home/HomePage.tsx',
  namespaces: ['home', 'errors'],
});

const find: Describe = async (ctx, { pathname, language, params, query }) => {
  const { query: schema, response } = searchOperations.findRegistries;
  const asked = schema.safeParse({
    ...Object.fromEntries(Object.entries(query).filter(([, value]) => value?.trim())),
    type: registryTypes.find((type) => type === (query.type ?? params.eventType)),
    limit: String(foundOnAPage),
  });
  return {
    facts: ownPageFacts(pathname, language),
    answers: asked.success
      ? { 'GET /registries': response.parse(await findRegistries(ctx, asked.data)) }
      : {},
    source: 'features/find-registry/FindRegistryPage.tsx',
    namespaces: ['search', 'errors'],
  };
};

const thankYou: Describe = async (ctx, { params, userId, language, caller }) => {
  const { params: schema, response } = wayBackOperations.getPlacedOrder;
  const { token: storeCartId = '' } = params;
  validate(schema, { storeCartId });
  const placed = await placedOrderOf(ctx, storeCartId, {
    userId,
    language,
    visitor: { id: caller.visitorId },
  });
  return {
    facts: unlisted,
    answers: { 'GET /store-carts/{storeCartId}/order': response.parse(placed) },
    source: 'features/cart/thank-you/ThankYouPage.tsx',
    namespaces: ['cart', 'errors'],
  };
};

const greetingCard: Describe = async (ctx, { params, language }) => {
  const { params: schema, response } = greetingCardOperations.getGreetingCard;
  validate(schema, params);
  return {
    facts: unlisted,
    answers: {
      'GET /greeting-cards/{token}': response.parse(
        await openGreetingCard(ctx, params.token ?? '', language),
      ),
    },
    source: 'features/cart/thank-you/GreetingCardPage.tsx',
    namespaces: ['cart', 'errors'],
  };
};

/** All that a guest needs to find a list, reply, give and be thanked, so that none of it waits for a script. */
export function guestPages(ctx: AppContext, content: Content, lists: ListCache): GuestPage[] {
  const plain = (path: GuestPage['path'], describe: Describe): GuestPage => ({
    path,
    render: async (call) => renderInFrame(ctx, content, call, await describe(ctx, call)),
  });
  return [
    listPage(ctx, content, lists),
    givePage(ctx, content),
    invitationPage(ctx, content),
    replyLinkPage(ctx, content),
    promisePage(ctx, content),
    transferPage(ctx, content),
    plain(pagePatterns.home, home),
    plain(['/find-registry{/:eventType}', pagePatterns.search], find),
    plain(pagePatterns.thankYou, thankYou),
    plain(pagePatterns.greetingCard, greetingCard),
  ];
}
