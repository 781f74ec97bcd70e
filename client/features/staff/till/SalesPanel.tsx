import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListRecord, RecordedSale } from '#shared/contracts/staff-desk';
import { useFormats } from '#client/lib/i18n/format';
import { useMoment } from '#client/lib/i18n/use-moment';
import { Button } from '#client/ui/Button';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { DialogButton } from '#client/ui/DialogButton';
import { Cluster } from '#client/ui/Layout';
import { toast } from '#client/ui/toast';
import { send, useIsManager } from '../api';
import { Panel } from '../parts/Panel';
import { Table } from '../parts/Table';
import { GiverDialog } from './GiverDialog';
import { SaleAmount } from './SaleAmount';

const shownAtFirst = 10;

function SaleActions({ listId: id, sale }: { listId: string; sale: RecordedSale }): ReactNode {
  const { t } = useTranslation('staff');
  const { money } = useFormats();
  const mayUndo = useIsManager() || !sale.isChecked;
  const { receipt } = sale;
  const undo = async (): Promise<void> => {
    await send('POST /staff/registries/{id}/sales/{saleId}/undo', { params: { id, saleId: sale.id } });
    toast(t('sales.undoDone', { receipt }));
  };
  return (
    <Cluster gap={2}>
      <DialogButton
        variant="quiet"
        label={t('sales.correct')}
        dialog={(close) => <GiverDialog listId={id} sale={sale} onClose={close} />}
      />
      {mayUndo && (
        <ConfirmedButton
          variant="quiet"
          question={{
            title: `${t('history.receipt', { receipt })} · ${money(sale.totalCents)}`,
            message: t('sales.undoText'),
            action: t('sales.undo'),
            cancelLabel: t('sales.keep'),
            destructive: true,
          }}
          onConfirmed={undo}
        />
      )}
    </Cluster>
  );
}

export function SalesPanel({ record: { id, sales } }: { record: ListRecord }): ReactNode {
  const { t } = useTranslation('staff');
  const moment = useMoment();
  const [showsAll, setShowsAll] = useState(false);
  if (sales.length === 0) return null;
  return (
    <Panel title={t('sales.title')}>
      <Table
        label={t('sales.title')}
        rows={showsAll ? sales : sales.slice(0, shownAtFirst)}
        keyOf={(sale) => sale.id}
        columns={[
          {
            title: t('field.receipt'),
            cell: ({ receipt, branch, isChecked }) => (
              <>
                {receipt}
                <span className="desk-small">
                  {[branch?.name, isChecked && t('sales.checked')].filter(Boolean).join(' · ')}
                </span>
              </>
            ),
          },
          { title: t('field.giver'), cell: (sale) => sale.giverName },
          { title: t('field.time'), cell: (sale) => moment(sale.soldAt) },
          { title: t('till.clerk'), cell: (sale) => sale.clerkName },
          { title: t('field.order'), cell: (sale) => sale.orderId },
          { title: t('field.amount'), isNumeric: true, cell: (sale) => <SaleAmount sale={sale} /> },
          {
            title: t('team.actions'),
            isUntitled: true,
            cell: (sale) => !sale.isUndone && <SaleActions listId={id} sale={sale} />,
          },
        ]}
      />
      {!showsAll && sales.length > shownAtFirst && (
        <Button variant="secondary" onClick={() => setShowsAll(true)}>
          {t('sales.all', { total: sales.length })}
        </Button>
      )}
    </Panel>
  );
}
