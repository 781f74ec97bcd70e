import type { Language } from '#shared/languages';
import type { PageFacts } from '#server/http/pages/head';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { authorizeRegistry } from '../../registries/access';
import { ownerNames, photoUrl } from '../../registries/rules';
import { shareWords } from './mails';
import { shareUrl } from './service';

/** Always as an anonymous visitor, since it is another site's robot that will show this. Null: there is no such list. */
export async function linkPreview(
  ctx: Platform,
  idOrSlug: string,
  language: Language,
): Promise<PageFacts | null> {
  try {
    const registry = await authorizeRegistry(ctx.db, idOrSlug, null, 'viewer');
    const photo = photoUrl(registry, 'preview');
    return {
      indexable: registry.privacy === 'public' && registry.searchable === 1,
      title: registry.name,
      description: [shareWords[language].subject, ownerNames(registry), registry.message]
        .filter(Boolean)
        .join(' · '),
      path: new URL(shareUrl(ctx, registry, language)).pathname,
      image: photo && `${ctx.siteUrl}${photo}`,
    };
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    return error.code === 'registry_not_found' ? null : { indexable: false };
  }
}
