import { type Checkout, checkoutOperations } from '#shared/contracts/checkout';
import { contentOperations } from '#shared/contracts/content';
import { registryOperations } from '#shared/contracts/registries';
import { siteOperations } from '#shared/contracts/site';
import type { ServedPage } from '#shared/served-page';
import type { AppContext } from '#server/app-context';
import { type PageContent, type PageRequest, renderDocument } from '#server/http/pages/served/document';
import type { PageCall } from '#server/http/pages/served/page';
import type { PreparedBody } from '#server/http/prepared-body';
import { wholeList } from '#server/http/route';
import { listCheckouts } from '../checkout/description';
import type { Content } from '../content/content';
import { readMenu } from '../content/menu';
import { describeSite } from '../content/site';
import type { RegistryRow } from '../registries/queries';
import { toRegistry } from '../registries/rules';

export const unlisted: PageContent['facts'] = { indexable: false };

/** A page between the site's header and footer. */
export async function renderInFrame(
  ctx: AppContext,
  content: Content,
  request: PageRequest,
  page: PageContent,
): Promise<PreparedBody> {
  const answers = {
    'GET /site': siteOperations.getSite.response.parse(await describeSite(ctx)),
    'GET /menu': contentOperations.getMenu.response.parse(await readMenu(content, request.language)),
    ...page.answers,
  };
  return renderDocument(ctx, request, { ...page, answers });
}

export function registryAnswer({ clock }: AppContext, registry: RegistryRow): ServedPage['answers'] {
  return {
    'GET /registries/{id}': registryOperations.getRegistry.response.parse(
      toRegistry(registry, false, clock.now()),
    ),
  };
}

export async function checkoutsOf(
  ctx: AppContext,
  { userId, language, caller }: PageCall,
): Promise<Checkout[]> {
  return caller.visitorId ? listCheckouts(ctx, { userId, language, visitor: { id: caller.visitorId } }) : [];
}

export function checkoutsAnswer(checkouts: Checkout[]): ServedPage['answers'] {
  return { 'GET /checkouts': checkoutOperations.listCheckouts.response.parse(wholeList(checkouts)) };
}
