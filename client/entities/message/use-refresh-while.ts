import { useEffect } from 'react';

const everyMs = 2000;

/** Follows messages as they go out. */
export function useRefreshWhile(isSending: boolean, refresh: () => unknown): void {
  useEffect(() => {
    if (!isSending) return;
    const timer = setInterval(() => !document.hidden && void refresh(), everyMs);
    return () => clearInterval(timer);
  }, [isSending, refresh]);
}
