import { useLocation } from 'react-router-dom';
import { readLinkState } from '#client/lib/routing/link-state';

/** The address that the page before already had, so that nobody types it twice. */
export function useKnownEmail(): string {
  return readLinkState(useLocation().state).email ?? '';
}
