import { barePath } from '#shared/content-paths';
import type { Language } from '#shared/languages';
import type { PageFacts } from '#server/http/pages/head';
import type { Content } from './content';
import { indexedOwnPaths } from './sitemap';

const siteDescriptions: Record<Language, string> = {
  en: 'Make a gift registry for a wedding, a baptism or any occasion, share it with your guests and see who gave what.',
  el: 'Φτιάξτε λίστα δώρων για γάμο, βάπτιση ή κάθε άλλη χαρά, στείλτε τη στους καλεσμένους σας και δείτε ποιος χάρισε τι.',
};

export function ownPageFacts(path: string, language: Language): PageFacts {
  const bare = barePath(path);
  return { indexable: indexedOwnPaths.includes(bare), path: bare, description: siteDescriptions[language] };
}

export async function storePageFacts(
  content: Content,
  path: string,
  language: Language,
): Promise<PageFacts | null> {
  const page = await content.pageAt(language, path);
  if (!page) return null;
  const { title, image, description } = page;
  return {
    indexable: true,
    path: page.path,
    title,
    image,
    description: description || siteDescriptions[language],
  };
}
