import { useEffectEvent, useId, useLayoutEffect, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { readLinkState } from './link-state';
import { overPage, useStepBack } from './use-step-back';

/** Gives a dialog that has no address a history entry, so that Back closes it. It answers with the way to close it by hand. */
export function useHistoryEntry(onLeft: () => void): () => void {
  const dialogId = useId();
  const navigate = useNavigate();
  const location = useLocation();
  const page = { pathname: location.pathname, search: location.search };
  const stepBack = useStepBack(page);
  const stage = useRef<'new' | 'entering' | 'entered'>('new');
  const isCurrent = readLinkState(location.state).dialogId === dialogId;

  const follow = useEffectEvent((isOnEntry: boolean) => {
    if (isOnEntry) stage.current = 'entered';
    else if (stage.current === 'entered') onLeft();
    else if (stage.current === 'new') {
      stage.current = 'entering';
      void navigate(page, { state: { ...overPage, dialogId } });
    }
  });
  useLayoutEffect(() => follow(isCurrent), [isCurrent]);

  return isCurrent ? stepBack : onLeft;
}
