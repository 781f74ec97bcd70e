import { ReceiptText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { TillDay } from '#shared/contracts/staff-management';
import { useApi } from '#client/lib/api/use-api';
import { useFormats } from '#client/lib/i18n/format';
import { useMoment } from '#client/lib/i18n/use-moment';
import { Button } from '#client/ui/Button';
import { Checkbox } from '#client/ui/Choices';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { Cluster } from '#client/ui/Layout';
import { Pending } from '#client/ui/Pending';
import { EmptyState } from '#client/ui/States';
import { toast } from '#client/ui/toast';
import { send } from '../api';
import { BranchFilter } from '../branches/BranchFilter';
import { Heading } from '../parts/Heading';
import { Panel } from '../parts/Panel';
import { Table } from '../parts/Table';
import { useFilter } from '../parts/use-filter';
import { deskPaths } from '../paths';
import { SaleAmount } from './SaleAmount';

function Day({ day, branch, totalCents, sales }: TillDay): ReactNode {
  const { t } = useTranslation('staff');
  const { money, date } = useFormats();
  const moment = useMoment();
  const [tickedIds, setTickedIds] = useState<string[]>([]);
  const tickable = sales.filter(({ isOwn, isOwnSale }) => !isOwn && !isOwnSale).map(({ id }) => id);
  const saleIds = tickable.filter((id) => tickedIds.includes(id));
  const title = [date(day), branch?.name, money(totalCents)].filter(Boolean).join(' · ');

  const check = async (): Promise<void> => {
    const { checked } = await send('POST /staff/till-days/{day}/check', {
      params: { day },
      body: { saleIds },
    });
    toast(t('till.done', { count: checked }));
  };
  return (
    <Panel title={title}>
      <Table
        label={title}
        rows={sales}
        keyOf={({ id }) => id}
        columns={[
          {
            title: t('field.receipt'),
            cell: ({ id, receipt, isOwn, isOwnSale }) => (
              <Checkbox
                name="sale"
                label={receipt}
                hint={isOwn ? t('list.own') : isOwnSale ? t('till.ownSale') : undefined}
                disabled={isOwn || isOwnSale}
                value={saleIds.includes(id)}
                onChange={(isTicked) =>
                  setTickedIds(isTicked ? [...saleIds, id] : saleIds.filter((other) => other !== id))
                }
              />
            ),
          },
          { title: t('field.time'), cell: (sale) => moment(sale.soldAt) },
          {
            title: t('field.list'),
            cell: (sale) =>
              sale.isOwn ? (
                sale.listNumber
              ) : (
                <Link to={deskPaths.list(sale.registryId)}>{sale.listNumber}</Link>
              ),
          },
          { title: t('field.order'), cell: (sale) => sale.orderId },
          { title: t('till.clerk'), cell: (sale) => sale.clerkName },
          {
            title: t('field.amount'),
            isNumeric: true,
            cell: (sale) => <SaleAmount sale={sale} />,
          },
        ]}
      />
      <Cluster gap={2}>
        {tickable.length > 0 && (
          <Button variant="secondary" onClick={() => setTickedIds(tickable)}>
            {t('till.all')}
          </Button>
        )}
        {saleIds.length > 0 && (
          <ConfirmedButton
            variant="primary"
            question={{
              title,
              message: t('till.question'),
              action: t('till.check', { count: saleIds.length }),
            }}
            onConfirmed={check}
          />
        )}
      </Cluster>
    </Panel>
  );
}

export function TillPage(): ReactNode {
  const { t } = useTranslation('staff');
  const branch = useFilter()('branchId');
  const read = useApi('GET /staff/till-days', { query: { branchId: branch.value } });
  return (
    <>
      <Heading title={t('till.title')} lead={t('till.lead')} />
      <BranchFilter {...branch} none={t('branches.without')} />
      <Pending read={read} height="12rem" />
      {read.data?.items.length === 0 && <EmptyState icon={ReceiptText} title={t('till.none')} />}
      {read.data?.items.map((day) => (
        <Day key={`${day.day} ${day.branch?.id}`} {...day} />
      ))}
    </>
  );
}
