import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { ButtonLink } from '#client/ui/Button';
import { Cluster } from '#client/ui/Layout';

export function useCursor(): string | undefined {
  return useSearchParams()[0].get('cursor') ?? undefined;
}

export function Pager({ nextCursor }: { nextCursor: string | null | undefined }): ReactNode {
  const { t } = useTranslation('staff');
  const [query] = useSearchParams();
  const pageAt = (cursor?: string): string => {
    const changed = new URLSearchParams(query);
    if (cursor) changed.set('cursor', cursor);
    else changed.delete('cursor');
    return `?${changed.toString()}`;
  };
  if (!nextCursor && !query.has('cursor')) return null;
  return (
    <Cluster gap={2}>
      {query.has('cursor') && (
        <ButtonLink variant="secondary" to={pageAt()}>
          {t('pager.first')}
        </ButtonLink>
      )}
      {nextCursor && (
        <ButtonLink variant="secondary" to={pageAt(nextCursor)}>
          {t('pager.next')}
        </ButtonLink>
      )}
    </Cluster>
  );
}
