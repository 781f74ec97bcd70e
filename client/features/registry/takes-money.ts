import type { Item } from '#shared/contracts/items';
import type { Registry } from '#shared/contracts/registries';

export function takesMoney(registry: Registry, items: Item[] = []): boolean {
  if (registry.status !== 'open') return false;
  if (registry.takesMoney) return true;
  return items.some((item) => item.isOpenEnded && item.availability === 'open');
}
