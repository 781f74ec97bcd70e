import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { ListRecord } from '#shared/contracts/staff-desk';
import { useApi } from '#client/lib/api/use-api';
import { useFormats } from '#client/lib/i18n/format';
import { Muted } from '#client/ui/Layout';
import { Pending } from '#client/ui/Pending';
import { ArrangeDialog } from '../deliveries/ArrangeDialog';
import { Parcels, useDeliveryColumns } from '../deliveries/columns';
import { DialogButton } from '#client/ui/DialogButton';
import { Pager, useTrail } from '#client/ui/Pager';
import { Panel } from '../parts/Panel';
import { Table } from '../parts/Table';
import { deskPaths } from '../paths';

export function DeliveriesPanel({ record }: { record: ListRecord }): ReactNode {
  const { t } = useTranslation('staff');
  const { dayOf } = useFormats();
  const columns = useDeliveryColumns();
  const { units, awaitingStaffUnits } = record.receiving;
  const trail = useTrail('deliveries');
  const { cursor } = trail;
  const older = useApi(
    'GET /staff/registries/{id}/deliveries',
    cursor ? { params: { id: record.id }, query: { cursor } } : null,
  );
  const page = cursor ? older.data : { items: record.deliveries, nextCursor: record.deliveriesNextCursor };
  return (
    <Panel
      title={t('deliveries.title')}
      note={t('record.held', { count: units.held })}
      actions={
        units.held > 0 && (
          <DialogButton
            label={t('arrange.request')}
            dialog={(close) => <ArrangeDialog listId={record.id} onClose={close} />}
          />
        )
      }
    >
      {awaitingStaffUnits > 0 && <Muted>{t('record.awaitsStaff')}</Muted>}
      {cursor && <Pending read={older} height="2.5rem" count={2} />}
      {page && page.items.length > 0 && (
        <Table
          label={t('deliveries.title')}
          rows={page.items}
          keyOf={({ id }) => id}
          columns={[
            {
              title: t('delivery.requestedAt'),
              cell: ({ id, requestedAt }) => <Link to={deskPaths.delivery(id)}>{dayOf(requestedAt)}</Link>,
            },
            ...columns,
            { title: t('delivery.trackingNumber'), cell: (delivery) => <Parcels delivery={delivery} /> },
          ]}
        />
      )}
      <Pager trail={trail} nextCursor={page?.nextCursor} />
    </Panel>
  );
}
