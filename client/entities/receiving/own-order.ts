import { createStoredValue, isRecord } from '#client/lib/storage';
import { useStore } from '#client/lib/store';

const lastsMs = 60 * 60_000;

const ownOrder = createStoredValue('doro.ownOrder', (found) =>
  isRecord(found) &&
  typeof found.registryId === 'string' &&
  typeof found.until === 'number' &&
  found.until > Date.now()
    ? { registryId: found.registryId, until: found.until }
    : null,
);

/** The store's link back always leads to the cart, which would mean nothing to an owner who has completed a list. */
export function noteOwnOrder(registryId: string): void {
  ownOrder.set({ registryId, until: Date.now() + lastsMs });
}

export function useListOfOwnOrder(): string | undefined {
  return useStore(ownOrder)?.registryId;
}
