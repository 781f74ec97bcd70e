import type { Item } from '#shared/contracts/items';
import type { Registry } from '#shared/contracts/registries';
import { useSite } from '#client/lib/api/site';

export function useTakesMoney(registry: Registry | undefined, items: Item[] = []): boolean {
  const allowsTransfers = useSite()?.bankTransfers;
  if (registry?.status !== 'open') return false;
  if (registry.takesMoney || (registry.takesTransfers && allowsTransfers)) return true;
  return items.some((item) => item.isOpenEnded && item.availability === 'open');
}
