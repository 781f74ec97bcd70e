import { type RefObject, useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import { useLanguage } from '#client/lib/i18n/language';

/** For a strip of links that scrolls sideways: it brings the current page's link to the middle. */
export function useCurrentInView(): RefObject<HTMLUListElement | null> {
  const strip = useRef<HTMLUListElement>(null);
  const { pathname } = useLocation();
  const language = useLanguage();

  useEffect(() => {
    const list = strip.current;
    const current = list?.querySelector<HTMLElement>('[aria-current]');
    if (list && current) list.scrollLeft = current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2;
  }, [pathname, language]);

  return strip;
}
