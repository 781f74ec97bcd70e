import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { useApi } from '#client/lib/api/use-api';
import { useStore } from '#client/lib/store';
import { isOpenAddress, listNamedBy, publicSlugs } from './addresses';

/** Whether other companies' scripts may run here. On a list's page that is known once the list has been read. */
export function useIsOpenPage(): boolean {
  const location = useLocation();
  const id = listNamedBy(location.pathname);
  const { data } = useApi('GET /registries/{id}', id ? { params: { id } } : null, { anyLanguage: true });
  const known = useStore(publicSlugs);
  const slug = data?.privacy === 'public' && data.slug === id ? id : undefined;

  useEffect(() => {
    if (slug && !known.includes(slug)) publicSlugs.set([...known, slug]);
  }, [slug, known]);

  return isOpenAddress(location);
}
