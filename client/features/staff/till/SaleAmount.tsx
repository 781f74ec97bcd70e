import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RecordedSale } from '#shared/contracts/staff-desk';
import { useFormats } from '#client/lib/i18n/format';
import { Paid } from '../parts/Paid';

export function SaleAmount({
  sale,
}: {
  sale: Pick<RecordedSale, 'totalCents' | 'refundedCents' | 'isUndone'>;
}): ReactNode {
  const { t } = useTranslation('staff');
  const { money } = useFormats();
  if (!sale.isUndone) return <Paid cents={sale.totalCents} refundedCents={sale.refundedCents} />;
  return (
    <>
      <s>{money(sale.totalCents)}</s>
      <span className="desk-small desk-warning">{t('sales.undone')}</span>
    </>
  );
}
