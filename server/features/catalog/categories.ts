import type { Category } from '#shared/contracts/catalog';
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
