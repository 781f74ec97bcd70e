import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Problem } from '#shared/contracts/fields';
import { useFormats } from '#client/lib/i18n/format';
import { useMoment } from '#client/lib/i18n/use-moment';
import { Stack } from '#client/ui/Layout';
import { Points } from '#client/ui/Points';

interface Props {
  sales: NonNullable<Problem['sales']>;
  giverName: string;
  totalCents: number;
}

/** What a clerk needs in order to say whether the sale in hand is one of these. */
export function EarlierSales({ sales, giverName, totalCents }: Props): ReactNode {
  const { t } = useTranslation('staff');
  const { money } = useFormats();
  const moment = useMoment();
  return (
    <Stack gap={3}>
      <p>{t('sale.doubt.text')}</p>
      <Points
        points={sales.map((sale) =>
          t('sale.doubt.earlier', {
            receipt: sale.receipt,
            giver: sale.giverName ?? '',
            amount: money(sale.totalCents),
            moment: moment(sale.soldAt),
            order: sale.orderId,
          }),
        )}
      />
      <strong>{t('sale.doubt.now', { giver: giverName, amount: money(totalCents) })}</strong>
    </Stack>
  );
}
