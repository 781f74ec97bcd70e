import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StaffDelivery } from '#shared/contracts/staff-desk';
import { type Fact, Facts } from '../parts/Facts';
import { useListName } from '../parts/ListName';
import { PrintButton } from '../parts/PrintButton';
import { ProductName } from '../parts/ProductName';
import { type Column, Table } from '../parts/Table';
import { RefundedUnits, useWhereTo } from './columns';

interface Props {
  delivery: StaffDelivery;
}

type Line = StaffDelivery['lines'][number];

export function useDestination(delivery: StaffDelivery): Fact[] {
  const { recipient, address, phone, note } = delivery;
  const whereTo = useWhereTo();
  const { t } = useTranslation('staff');
  return [
    [t('delivery.recipient'), recipient],
    [t('delivery.to'), whereTo(delivery)],
    [t('field.phone'), phone ?? address?.phone],
    [t('delivery.note'), note],
  ];
}

/** For the recipient, it leaves out the orders and whatever was refunded. */
export function Lines({ delivery, isForRecipient }: Props & { isForRecipient?: boolean }): ReactNode {
  const { t } = useTranslation('staff');
  const order: Column<Line> = { title: t('field.order'), cell: (line) => line.orderId };
  return (
    <Table<Line>
      label={t('delivery.lines')}
      rows={delivery.lines.filter((line) => !isForRecipient || line.quantity > 0)}
      columns={[
        { title: t('field.product'), cell: (line) => <ProductName of={line} /> },
        { title: t('field.sku'), cell: (line) => <span className="desk-code">{line.sku}</span> },
        ...(isForRecipient ? [] : [order]),
        {
          title: t('field.units'),
          isNumeric: true,
          cell: (line) => (
            <>
              {line.quantity} {!isForRecipient && <RefundedUnits count={line.refundedQuantity} />}
            </>
          ),
        },
      ]}
    />
  );
}

export function PrintPapers({ delivery }: Props): ReactNode {
  const { t } = useTranslation('staff');
  const list: Fact = [t('field.list'), useListName()(delivery.list)];
  const facts = <Facts facts={[list, ...useDestination(delivery)]} />;
  return (
    <>
      <PrintButton label={t('delivery.pickList')} title={t('delivery.pickList')}>
        {facts}
        <Lines delivery={delivery} />
      </PrintButton>
      <PrintButton label={t('delivery.packingSlip')} title={t('delivery.packingSlip')}>
        {facts}
        <Lines delivery={delivery} isForRecipient />
        {delivery.method === 'pickup' && <p>{t('delivery.signature')} ______________________________</p>}
      </PrintButton>
    </>
  );
}
