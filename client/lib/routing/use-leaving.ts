import { useEffect, useState } from 'react';

const givenUpAfterMs = 20_000;

/** Whether the browser is on its way to another site. */
export function useLeaving(): [hasLeft: boolean, markLeft: () => void] {
  const [hasLeft, setHasLeft] = useState(false);

  // Back can restore the page as it was left. Listening starts early: it may freeze before the next render.
  useEffect(() => {
    const comeBack = (): void => setHasLeft(false);
    window.addEventListener('pageshow', comeBack);
    return () => window.removeEventListener('pageshow', comeBack);
  }, []);

  // That site may never answer.
  useEffect(() => {
    if (!hasLeft) return;
    const timer = setTimeout(() => setHasLeft(false), givenUpAfterMs);
    return () => clearTimeout(timer);
  }, [hasLeft]);

  return [hasLeft, () => setHasLeft(true)];
}
