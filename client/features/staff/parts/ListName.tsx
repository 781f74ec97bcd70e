import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { ListSummary } from '#shared/contracts/staff-desk';
import { Badge } from '#client/ui/Badge';
import { Cluster } from '#client/ui/Layout';
import { deskPaths } from '../paths';

export function useListName(): (list: ListSummary) => string {
  const { t } = useTranslation('staff');
  return ({ name, listNumber }) => `${name || t('list.erased')} · ${listNumber}`;
}

/** A link to the record, unless the list is the reader's own, whose record they may not open. */
export function ListName({ list }: { list: ListSummary }): ReactNode {
  const { t } = useTranslation('staff');
  const name = useListName()(list);
  if (!list.isOwn) return <Link to={deskPaths.list(list.id)}>{name}</Link>;
  return (
    <>
      {name} <span className="desk-small">{t('list.own')}</span>
    </>
  );
}

export function ListState({ list }: { list: ListSummary }): ReactNode {
  const { t } = useTranslation(['staff', 'common']);
  return (
    <Cluster gap={1}>
      <Badge tone={list.state === 'open' ? 'success' : 'plain'}>{t(`list.${list.state}`)}</Badge>
      <Badge>{t(`common:privacy.${list.privacy}`)}</Badge>
      {list.isSuspended && <Badge tone="accent">{t('list.suspended')}</Badge>}
    </Cluster>
  );
}
