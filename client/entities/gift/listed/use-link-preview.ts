import type { Reply } from '#client/lib/api/request';
import { useApi } from '#client/lib/api/use-api';
import { useDebouncedValue } from '#client/lib/use-debounced-value';

const route = 'POST /registries/{id}/link-previews';
const once = {
  anyLanguage: true,
  revalidateOnFocus: false,
  revalidateOnReconnect: false,
  revalidateIfStale: false,
  shouldRetryOnError: false,
};

/** What a linked page says of itself. A failure only leaves the form to be filled in by hand. */
export function useLinkPreview(
  id: string,
  link: string | null,
): { preview: Reply<typeof route> | undefined; state: 'reading' | 'read' | 'unread' | null } {
  const url = useDebouncedValue(link);
  const { data, error } = useApi(route, url && url === link ? { params: { id }, body: { url } } : null, once);
  const state = !data && !error ? 'reading' : data?.name ? 'read' : 'unread';
  return { preview: data, state: link ? state : null };
}
