import type { Category } from '#shared/contracts/catalog';
import { comparable } from '#shared/rules/text';
import type { StoreCategory } from '#server/store/store';

const segmentsOf = (path: string): string[] => path.split('/').filter(Boolean);

export function toCategory({ id, name, path, children }: StoreCategory): Category {
  return {
    id,
    entityId: id,
    name,
    path,
    slug: segmentsOf(path).at(-1) ?? '',
    children: children.map(toCategory),
  };
}

export function flatten(tree: Category[]): Category[] {
  return tree.flatMap((category) => [category, ...flatten(category.children)]);
}

export function findCategory(tree: Category[], idPathOrSlug: string): Category | undefined {
  const all = flatten(tree);
  const wanted = segmentsOf(idPathOrSlug).join('/');
  return (
    all.find(({ id, path }) => String(id) === wanted || segmentsOf(path).join('/') === wanted) ??
    all.find(({ slug }) => slug === wanted)
  );
}

export function withDescendants(tree: Category[], ids: number[]): Set<number> {
  const below = flatten(flatten(tree).filter(({ id }) => ids.includes(id)));
  return new Set([...ids, ...below.map(({ id }) => id)]);
}

const wordsOf = (text: string): string[] =>
  text
    .split(/\s+/)
    .map(comparable)
    .filter((word) => word.length > 2);

/** Those whose name has every word of the text. A word's last letters may differ, as endings do. */
export function categoriesNamed(tree: Category[], text: string): Category[] {
  const stems = wordsOf(text).map((word) => word.slice(0, Math.max(4, word.length - 2)));
  if (stems.length === 0) return [];
  return flatten(tree).filter(({ name }) =>
    stems.every((stem) => wordsOf(name).some((word) => word.startsWith(stem))),
  );
}
