import { etiquettePosts } from './etiquette-posts';
import { occasionPosts } from './occasion-posts';
import type { DemoPost } from './post';

export type { DemoPost };

export const blog = {
  path: '/blog/',
  name: { en: 'Blog', el: 'Ιστολόγιο' },
  description: {
    en: 'Advice on making a list, giving from one and saying thank you.',
    el: 'Συμβουλές για τη λίστα σας, για το δώρο που θα κάνετε και για το «ευχαριστώ».',
  },
};

/** Newest first. */
export const posts: DemoPost[] = [...occasionPosts, ...etiquettePosts].sort((a, b) =>
  b.publishedAt.localeCompare(a.publishedAt),
);
