import { useEffect, useState } from 'react';

/** Whether the page has come back from the back/forward cache, and so may have missed something. */
export function useWasRestored(): boolean {
  const [wasRestored, setWasRestored] = useState(false);
  useEffect(() => {
    const note = ({ persisted }: PageTransitionEvent): void => setWasRestored(persisted);
    window.addEventListener('pageshow', note);
    return () => window.removeEventListener('pageshow', note);
  }, []);
  return wasRestored;
}
