import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Sale } from '#shared/contracts/staff-desk';
import { useFormats } from '#client/lib/i18n/format';
import { Notice } from '#client/ui/Notice';
import { Pending } from '#client/ui/Pending';
import { useRecord } from '../api';
import { Heading } from '../parts/Heading';
import { ListName } from '../parts/ListName';
import { SaleForm } from './SaleForm';

export function SalePage({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('staff');
  const { money } = useFormats();
  const read = useRecord(id);
  const [sale, setSale] = useState<Sale>();
  const [saleCount, setSaleCount] = useState(0);
  const record = read.data;
  if (!record) return <Pending read={read} height="9rem" count={2} />;
  return (
    <>
      <Heading title={t('sale.title')} lead={<ListName list={record} />} />
      <div role="status">
        {sale && (
          <Notice tone={sale.isRepeat ? 'warning' : 'info'}>
            {t(sale.isRepeat ? 'sale.repeat' : 'sale.done', {
              receipt: sale.receipt,
              order: sale.orderId,
              amount: money(sale.totalCents),
            })}
          </Notice>
        )}
      </div>
      {record.state === 'open' && !record.isSuspended ? (
        <SaleForm
          key={saleCount}
          record={record}
          onSend={() => setSale(undefined)}
          onSold={(sold) => {
            setSale(sold);
            setSaleCount(saleCount + 1);
          }}
        />
      ) : (
        <Notice tone="warning">{t('sale.closed')}</Notice>
      )}
    </>
  );
}
