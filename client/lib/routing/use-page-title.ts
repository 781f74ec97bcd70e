import { useEffect } from 'react';
import { useSiteName } from '../api/site';

export function usePageTitle(title: string | undefined): void {
  const siteName = useSiteName();
  useEffect(() => {
    document.title = title ? `${title} · ${siteName}` : siteName;
  }, [title, siteName]);
}
