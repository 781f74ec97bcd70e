import type { Language } from '#shared/languages';
import type { PageFacts } from '#server/http/pages';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { admit } from '../../registries/access';
import { ownerNames, toRegistry } from '../../registries/rules';
import { shareWords } from './letters';
import { shareUrl } from './service';

/** Always as an anonymous visitor, since it is another site's robot that will show this. */
export async function linkPreview(
  platform: Platform,
  idOrSlug: string,
  language: Language,
): Promise<PageFacts> {
  try {
    const registry = await admit(platform.db, idOrSlug, null, 'viewer');
    const { photo } = toRegistry(registry, false, platform.clock.now());
    return {
      indexable: registry.privacy === 'public' && registry.searchable === 1,
      preview: {
        title: registry.name,
        description: [shareWords[language].subject, ownerNames(registry), registry.message]
          .filter(Boolean)
          .join(' · '),
        url: shareUrl(platform, registry, language),
        image: photo && `${platform.siteUrl}${photo}`,
      },
    };
  } catch (error) {
    if (error instanceof ProblemError) return { indexable: false };
    throw error;
  }
}
