import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import type { LinkState } from '#client/lib/routing/link-state';
import { ButtonLink } from '#client/ui/Button';
import { Cluster } from '#client/ui/Layout';

/** A page with two paged tables gives the second a `name` of its own in the address. */
export function useCursor(name = 'cursor'): string | undefined {
  return useSearchParams()[0].get(name) ?? undefined;
}

export function Pager({
  nextCursor,
  name = 'cursor',
}: {
  nextCursor: string | null | undefined;
  name?: string;
}): ReactNode {
  const { t } = useTranslation('staff');
  const [query] = useSearchParams();
  const state: LinkState = { keepScroll: name !== 'cursor' };
  const pageAt = (cursor?: string): string => {
    const changed = new URLSearchParams(query);
    if (cursor) changed.set(name, cursor);
    else changed.delete(name);
    return `?${changed.toString()}`;
  };
  if (!nextCursor && !query.has(name)) return null;
  return (
    <Cluster gap={2}>
      {query.has(name) && (
        <ButtonLink state={state} variant="secondary" to={pageAt()}>
          {t('pager.first')}
        </ButtonLink>
      )}
      {nextCursor && (
        <ButtonLink state={state} variant="secondary" to={pageAt(nextCursor)}>
          {t('pager.next')}
        </ButtonLink>
      )}
    </Cluster>
  );
}
