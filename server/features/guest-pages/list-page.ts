import { LRUCache } from 'lru-cache';
import type { AppContext } from '#server/app-context';
import type { PageContent } from '#server/http/pages/served/document';
import type { GuestPage } from '#server/http/pages/served/page';
import type { PreparedBody } from '#server/http/prepared-body';
import type { Language } from '#shared/languages';
import { minute } from '#server/platform/clock';
import type { Content } from '../content/content';
import { forVisitors, programmeOf } from '../invitations/event/rules';
import { occasionOf } from '../invitations/event/service';
import { linkPreview } from '../invitations/sharing/link-preview';
import { requireAccess } from '../registries/access';
import { getRegistry } from '../registries/queries';
import type { ListCache } from '../registry-view/list-cache';
import { checkoutsAnswer, checkoutsOf, registryAnswer, renderInFrame, unlisted } from './frame';
import { actOnOrder } from './order-form';

interface CachedPage {
  /** All that the page was made from, except the menu, which may lag by the minute that an entry lasts. */
  basis: string;
  validUntil: number;
  body: Promise<PreparedBody>;
}

const maxPages = 200;

async function contentOf(
  ctx: AppContext,
  id: string,
  items: PreparedBody,
  language: Language,
): Promise<PageContent> {
  const registry = await getRegistry(ctx.db, id);
  return {
    facts: (await linkPreview(ctx, id, language)) ?? unlisted,
    answers: {
      ...registryAnswer(ctx, registry),
      'GET /registries/{id}/items': JSON.parse(items.text()) as unknown,
      ...(registry.shows_programme && {
        'GET /registries/{id}/programme': programmeOf(forVisitors(await occasionOf(ctx.db, id)), language),
      }),
    },
    source: 'features/registry/RegistryPage.tsx',
    namespaces: ['registry'],
  };
}

/** Everyone gets the page of an anonymous visitor, from the cache, except a guest with an order to hear of. */
export function listPage(ctx: AppContext, content: Content, lists: ListCache): GuestPage {
  const cache = new LRUCache<string, CachedPage>({ max: maxPages });
  return {
    // The other pages under the same address end in a word.
    path: /^\/registry\/(?<key>[^/]+)(?:\/\d{0,10})?$/,
    isCached: true,
    form: {
      throttle: 'checkout',
      leadsToStore: true,
      submit: (call, values) => actOnOrder(ctx, call, values),
    },
    async render(call, form) {
      const { language, pathname, offersGreek, today } = call;
      const { id, version } = await requireAccess(ctx.db, call.params.key ?? '', null, 'viewer');
      const wanted = { registryId: id, registryVersion: version, language };
      const request = { ...call, address: pathname };
      const checkouts = await checkoutsOf(ctx, call);
      if (checkouts.length > 0) {
        const page = await contentOf(ctx, id, await lists.answerFor(wanted, call.caller.visitorId), language);
        const answers = { ...page.answers, ...checkoutsAnswer(checkouts) };
        return renderInFrame(ctx, content, request, { ...page, answers, form });
      }

      const items = await lists.answerFor(wanted, undefined);
      const key = `${pathname} ${language} ${offersGreek}`;
      const basis = `${id} ${version} ${items.etag} ${today}`;
      const now = ctx.clock.now().getTime();
      const cached = cache.get(key);
      if (cached?.basis === basis && now < cached.validUntil) return cached.body;
      const body = contentOf(ctx, id, items, language).then((page) =>
        renderInFrame(ctx, content, request, page),
      );
      cache.set(key, { basis, validUntil: now + minute, body });
      body.catch(() => cache.delete(key));
      return body;
    },
  };
}
