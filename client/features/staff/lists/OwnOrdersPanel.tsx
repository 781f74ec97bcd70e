import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OwnOrderView } from '#shared/contracts/receiving';
import { useFormats } from '#client/lib/i18n/format';
import { Panel } from '../parts/Panel';
import { Table } from '../parts/Table';

export function OwnOrdersPanel({ orders }: { orders: OwnOrderView[] }): ReactNode {
  const { t } = useTranslation('staff');
  const { money, dayOf } = useFormats();
  if (orders.length === 0) return null;
  return (
    <Panel title={t('ownOrders.title')}>
      <Table
        label={t('ownOrders.title')}
        rows={orders}
        keyOf={({ orderId }) => orderId}
        columns={[
          { title: t('ownOrders.order'), cell: ({ orderId }) => orderId },
          { title: t('ownOrders.date'), cell: ({ placedAt }) => dayOf(placedAt) },
          {
            title: t('ownOrders.goods'),
            cell: ({ lines }) => lines.map(({ name, quantity }) => `${quantity} × ${name}`).join(', '),
          },
          { title: t('ownOrders.payment'), cell: ({ status }) => t(`ownOrders.status.${status}`) },
          { title: t('ownOrders.total'), cell: ({ totalCents }) => money(totalCents), isNumeric: true },
        ]}
      />
    </Panel>
  );
}
