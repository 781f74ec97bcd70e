import type { RegistryType } from '#shared/vocabulary';
import { type ApiResponse, useApi } from '#client/lib/api/use-api';

/** The shop's starter collections for an event type. Anyone may read them. */
export function useCollections(eventType: RegistryType): ApiResponse<'GET /collections'> {
  return useApi('GET /collections', { query: { eventType } }, { revalidateOnFocus: false });
}
