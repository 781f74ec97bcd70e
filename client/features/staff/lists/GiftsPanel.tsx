import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Gift } from '#shared/contracts/gifts';
import { places } from '#shared/vocabulary';
import { useApi } from '#client/lib/api/use-api';
import { useFormats } from '#client/lib/i18n/format';
import { Muted } from '#client/ui/Layout';
import { Pending } from '#client/ui/Pending';
import { Pager, useTrail } from '#client/ui/Pager';
import { Paid } from '../parts/Paid';
import { Panel } from '../parts/Panel';
import { ProductName } from '../parts/ProductName';
import { Table } from '../parts/Table';

export function GiftsPanel({ listId: id }: { listId: string }): ReactNode {
  const { t } = useTranslation('staff');
  const { dayOf } = useFormats();
  const trail = useTrail();
  const read = useApi('GET /staff/registries/{id}/gifts', {
    params: { id },
    query: { cursor: trail.cursor, limit: 50 },
  });
  const gifts = read.data?.items;

  const whereIs = ({ status, takes, units }: Gift): string => {
    if (status === 'awaitingPayment' || status === 'refunded') return t(`gifts.${status}`);
    if (takes === 'amount') return t('gifts.money');
    if (!units) return t('gifts.unknown');
    return places
      .filter((place) => units[place] > 0)
      .map((place) => `${t(`place.${place}`)}: ${units[place]}`)
      .join(', ');
  };
  return (
    <Panel title={t('gifts.title')}>
      <Pending read={read} height="2.5rem" count={2} />
      {gifts?.length === 0 && <Muted>{t('gifts.none')}</Muted>}
      {gifts && gifts.length > 0 && (
        <Table
          label={t('gifts.title')}
          rows={gifts}
          keyOf={(gift) => gift.id}
          columns={[
            { title: t('field.gift'), cell: (gift) => <ProductName of={gift} /> },
            { title: t('field.giver'), cell: (gift) => gift.giverName },
            { title: t('field.day'), cell: (gift) => dayOf(gift.givenAt) },
            { title: t('field.order'), cell: (gift) => gift.orderId },
            { title: t('gifts.where'), cell: whereIs },
            {
              title: t('field.amount'),
              isNumeric: true,
              cell: (gift) => <Paid cents={gift.amountCents} refundedCents={gift.refundedCents} />,
            },
          ]}
        />
      )}
      <Pager trail={trail} nextCursor={read.data?.nextCursor} />
    </Panel>
  );
}
