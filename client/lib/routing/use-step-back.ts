import { useLayoutEffect, useRef } from 'react';
import { type To, useLocation, useNavigate } from 'react-router-dom';
import { stepsToPreviousPage } from './back';
import { type LinkState, readLinkState } from './link-state';

/** For a link to a dialog or a step that has a history entry of its own. */
export const overPage: LinkState = { keepScroll: true, isOverPage: true };

/**
 * Leaves such an entry as Back would, or for `page` when the visit began on it.
 * A late call does nothing: a slow request may end after its dialog was closed by hand.
 */
export function useStepBack(page: To): () => void {
  const navigate = useNavigate();
  const location = useLocation();
  const shown = useRef<typeof location>(null);

  // A key can be pressed as soon as the entry is painted.
  useLayoutEffect(() => {
    shown.current = location;
    return () => {
      shown.current = null;
    };
  }, [location]);

  return () => {
    if (shown.current !== location) return;
    shown.current = null;
    if (readLinkState(location.state).isOverPage) void navigate(stepsToPreviousPage());
    else void navigate(page, { replace: true, state: { keepScroll: true } });
  };
}
