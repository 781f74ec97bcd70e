import { LRUCache } from 'lru-cache';
import { contentOperations } from '#shared/contracts/content';
import { invitationOperations } from '#shared/contracts/invitations';
import { registryOperations } from '#shared/contracts/registries';
import { siteOperations } from '#shared/contracts/site';
import type { Language } from '#shared/languages';
import type { ServedPage } from '#shared/served-page';
import type { AppContext } from '#server/app-context';
import { type PageRequest, renderDocument } from '#server/http/pages/served/document';
import type { ServedPages } from '#server/http/pages/served/router';
import type { PreparedBody } from '#server/http/prepared-body';
import { minute } from '#server/platform/clock';
import type { Content } from '../content/content';
import { readMenu } from '../content/menu';
import { describeSite } from '../content/site';
import { forVisitors, programmeOf } from '../invitations/event/rules';
import { occasionOf } from '../invitations/event/service';
import { describeInvitation, requireInvited } from '../invitations/rsvp';
import { linkPreview } from '../invitations/sharing/link-preview';
import { requireAccess } from '../registries/access';
import { getRegistry } from '../registries/queries';
import { toRegistry } from '../registries/rules';
import type { ListCache } from '../registry-view/list-cache';

interface CachedPage {
  /** All that the page was made from, except the menu, which may lag by the minute that an entry lasts. */
  basis: string;
  validUntil: number;
  body: Promise<PreparedBody>;
}

const maxPages = 200;

/** The pages that come as HTML. They are rendered for an anonymous visitor, and the browser then asks for what is its own. */
export class GuestPages implements ServedPages {
  private readonly registries = new LRUCache<string, CachedPage>({ max: maxPages });

  constructor(
    private readonly ctx: AppContext,
    private readonly content: Content,
    private readonly lists: ListCache,
  ) {}

  async registry(idOrSlug: string, request: PageRequest): Promise<PreparedBody> {
    const { language, pathname, offersGreek, today } = request;
    const { id, version } = await requireAccess(this.ctx.db, idOrSlug, null, 'viewer');
    const items = await this.lists.answerFor(
      { registryId: id, registryVersion: version, language },
      undefined,
    );
    const [key, basis, now] = [
      `${pathname} ${language} ${offersGreek}`,
      `${id} ${version} ${items.etag} ${today}`,
      this.ctx.clock.now().getTime(),
    ];
    const cached = this.registries.get(key);
    if (cached?.basis === basis && now < cached.validUntil) return cached.body;

    const body = this.renderRegistry(id, items, request);
    this.registries.set(key, { basis, validUntil: now + minute, body });
    body.catch(() => this.registries.delete(key));
    return body;
  }

  async invitation(token: string, request: PageRequest): Promise<PreparedBody> {
    const invitation = invitationOperations.openInvitation.response.parse(
      await describeInvitation(this.ctx, await requireInvited(this.ctx, token), request.language),
    );
    return renderDocument(this.ctx, request, {
      facts: { indexable: false },
      answers: { ...(await this.frameAnswers(request.language)), 'GET /invitations/{token}': invitation },
      source: 'features/invitations/reply/InvitationPage.tsx',
      namespaces: ['reply', 'errors'],
    });
  }

  private async renderRegistry(id: string, items: PreparedBody, request: PageRequest): Promise<PreparedBody> {
    const { ctx } = this;
    const registry = registryOperations.getRegistry.response.parse(
      toRegistry(await getRegistry(ctx.db, id), false, ctx.clock.now()),
    );
    return renderDocument(ctx, request, {
      facts: (await linkPreview(ctx, id, request.language)) ?? { indexable: false },
      answers: {
        ...(await this.frameAnswers(request.language)),
        'GET /registries/{id}': registry,
        'GET /registries/{id}/items': JSON.parse(items.text()) as unknown,
        ...(registry.showsProgramme && {
          'GET /registries/{id}/programme': programmeOf(
            forVisitors(await occasionOf(ctx.db, id)),
            request.language,
          ),
        }),
      },
      source: 'features/registry/RegistryPage.tsx',
      namespaces: ['registry'],
    });
  }

  private async frameAnswers(language: Language): Promise<ServedPage['answers']> {
    return {
      'GET /site': siteOperations.getSite.response.parse(await describeSite(this.ctx)),
      'GET /menu': contentOperations.getMenu.response.parse(await readMenu(this.content, language)),
    };
  }
}
