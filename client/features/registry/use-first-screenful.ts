import { startTransition, useEffect, useState } from 'react';
import { useServedPage } from '#client/lib/served/served-page';

const screenful = 8;

/** Only a document's first list needs it; a later one must be whole at once, for Back to find its place. */
let hasShownList = false;

/** The first few, until those are on the screen, since a hundred tiles keep a slow phone busy. A served page has them all. */
export function useFirstScreenful<T>(all: T[]): T[] {
  const [isWhole, setWhole] = useState(useServedPage() !== null || hasShownList);
  useEffect(() => {
    hasShownList = true;
    const frame = requestAnimationFrame(() => startTransition(() => setWhole(true)));
    return () => cancelAnimationFrame(frame);
  }, []);
  return isWhole ? all : all.slice(0, screenful);
}
