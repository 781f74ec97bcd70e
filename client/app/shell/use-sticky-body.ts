import { useEffect } from 'react';

/** A finger's tremble is no change of direction. */
const leastStep = 24;

/** The body has the class `sticky` from scrolling down until scrolling up, and the header folds meanwhile. */
export function useStickyBody(): void {
  useEffect(() => {
    let last = window.scrollY;
    const follow = (): void => {
      const now = Math.max(window.scrollY, 0);
      if (now > 0 && Math.abs(now - last) < leastStep) return;
      document.body.classList.toggle('sticky', now > last);
      last = now;
    };
    window.addEventListener('scroll', follow);
    return () => window.removeEventListener('scroll', follow);
  }, []);
}
