import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import type { ListRecord } from '#shared/contracts/staff-desk';
import { useFormats } from '#client/lib/i18n/format';
import { Muted } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { useListName } from '../parts/ListName';
import { Panel } from '../parts/Panel';
import { PrintButton } from '../parts/PrintButton';
import { Table } from '../parts/Table';
import { isWanted, useItemColumns } from './item-columns';

/** For a guest to take round the shop, so it holds no contact details and no givers. */
export function PrintWanted({ record }: { record: ListRecord }): ReactNode {
  const { t } = useTranslation('staff');
  const columns = useItemColumns();
  const nameOf = useListName();
  return (
    <PrintButton label={t('items.print')} title={nameOf(record)}>
      <p>{t('items.sheet')}</p>
      <Table label={t('items.title')} rows={record.items.filter(isWanted)} columns={columns} />
    </PrintButton>
  );
}

export function ItemsPanel({ items }: { items: Item[] }): ReactNode {
  const { t } = useTranslation('staff');
  const { money } = useFormats();
  const columns = useItemColumns();
  const givenOf = (item: Item): string =>
    item.takes === 'units' ? `${item.purchased} / ${item.quantity}` : money(item.fundedCents ?? 0);
  return (
    <Panel title={t('items.title')}>
      {items.some((item) => item.stale) && <Notice tone="warning">{t('items.stale')}</Notice>}
      {items.length === 0 ? (
        <Muted>{t('items.none')}</Muted>
      ) : (
        <Table
          label={t('items.title')}
          rows={items}
          keyOf={({ id }) => id}
          columns={[...columns, { title: t('items.given'), isNumeric: true, cell: givenOf }]}
        />
      )}
    </Panel>
  );
}
