import { etiquettePosts } from './etiquette-posts';
import { occasionPosts } from './occasion-posts';
import type { DemoPost } from './post';

export type { DemoPost };

/** Newest first. */
export const posts: DemoPost[] = [...occasionPosts, ...etiquettePosts].sort((a, b) =>
  b.publishedAt.localeCompare(a.publishedAt),
);
