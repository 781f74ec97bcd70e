import { type RefObject, useEffect, useRef } from 'react';
import { NavigationType, useNavigationType } from 'react-router-dom';

/** When `query` changes and the first results are above the screen, this scrolls back up to them. Back keeps its own place. */
export function useResultsInView(query: string): RefObject<HTMLDivElement | null> {
  const results = useRef<HTMLDivElement>(null);
  const shown = useRef(query);
  const isBack = useNavigationType() === NavigationType.Pop;

  useEffect(() => {
    if (shown.current === query) return;
    shown.current = query;
    const catalogue = results.current?.parentElement;
    if (isBack || !results.current || !catalogue) return;
    const coveredPixels = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
    if (results.current.getBoundingClientRect().top < coveredPixels) catalogue.scrollIntoView();
  }, [query, isBack]);
  return results;
}
