import { Download, PackageCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { downloadUrl } from '#client/lib/api/request';
import { useApi } from '#client/lib/api/use-api';
import { useFormats } from '#client/lib/i18n/format';
import { DownloadLink } from '#client/ui/DownloadLink';
import { Pending } from '#client/ui/Pending';
import { EmptyState } from '#client/ui/States';
import { BranchFilter } from '../branches/BranchFilter';
import { Heading } from '../parts/Heading';
import { ListName, useListName } from '../parts/ListName';
import { Pager, useTrail } from '#client/ui/Pager';
import { Table } from '../parts/Table';
import { useFilter } from '../parts/use-filter';
import { deskPaths } from '../paths';
import { useDeliveryColumns } from './columns';

export function QueuePage(): ReactNode {
  const { t } = useTranslation('staff');
  const { date } = useFormats();
  const nameOf = useListName();
  const columns = useDeliveryColumns();
  const trail = useTrail();
  const branch = useFilter()('branchId');
  const read = useApi(
    'GET /staff/deliveries',
    { query: { cursor: trail.cursor, branchId: branch.value } },
    { refreshInterval: 30_000 },
  );
  const deliveries = read.data?.items;
  return (
    <>
      <Heading title={t('deliveries.title')} lead={t('deliveries.lead')}>
        {deliveries && deliveries.length > 0 && (
          <DownloadLink variant="secondary" to={downloadUrl('GET /staff/exports/addresses', {})}>
            <Download />
            {t('courier.export')}
          </DownloadLink>
        )}
      </Heading>
      <BranchFilter {...branch} none={t('branches.notPickedUp')} />
      <Pending read={read} height="2.5rem" count={5} />
      {deliveries?.length === 0 && <EmptyState icon={PackageCheck} title={t('deliveries.none')} />}
      {deliveries && deliveries.length > 0 && (
        <div className="desk-panel">
          <Table
            label={t('deliveries.title')}
            rows={deliveries}
            keyOf={({ id }) => id}
            columns={[
              {
                title: t('field.list'),
                cell: ({ id, list }) => (
                  <>
                    {list.isOwn ? (
                      <ListName list={list} />
                    ) : (
                      <Link to={deskPaths.delivery(id)}>{nameOf(list)}</Link>
                    )}
                    {list.isSuspended && (
                      <span className="desk-small desk-warning">{t('list.suspended')}</span>
                    )}
                  </>
                ),
              },
              {
                title: t('delivery.dueOn'),
                cell: ({ dueOn, isOverdue }) => (
                  <>
                    {date(dueOn)}{' '}
                    {isOverdue && <span className="desk-small desk-warning">{t('delivery.overdue')}</span>}
                  </>
                ),
              },
              { title: t('delivery.recipient'), cell: ({ recipient }) => recipient },
              ...columns,
            ]}
          />
        </div>
      )}
      <Pager trail={trail} nextCursor={read.data?.nextCursor} />
    </>
  );
}
