import { type ReactNode, useEffect, useRef } from 'react';
import { useNavigate } from 'react-router-dom';

/** The page of this site that a plain click asks for. Files and anchors are left to the browser. */
function pageAskedBy(event: MouseEvent): string | null {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const isModified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || isModified || link.target || link.origin !== window.location.origin) return null;
  const isFile = /\.(?!html?$|php$)\w+$/i.test(link.pathname);
  return isFile || link.hash ? null : link.pathname + link.search;
}

/** HTML that the server has sanitised. Its links to this site open without a reload. */
export function StoreHtml({ html, className }: { html: string; className?: string }): ReactNode {
  const navigate = useNavigate();
  const ref = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const element = ref.current;
    const follow = (event: MouseEvent): void => {
      const page = event.defaultPrevented ? null : pageAskedBy(event);
      if (!page) return;
      event.preventDefault();
      void navigate(page);
    };
    element?.addEventListener('click', follow);
    return () => element?.removeEventListener('click', follow);
  }, [navigate]);

  return <div ref={ref} className={className} dangerouslySetInnerHTML={{ __html: html }} />;
}
