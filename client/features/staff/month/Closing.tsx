import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dateInAthens } from '#shared/calendar';
import type { MonthReport } from '#shared/contracts/staff-management';
import { revalidating } from '#client/lib/api/use-api';
import { useFormats } from '#client/lib/i18n/format';
import { Button } from '#client/ui/Button';
import { confirm, useActionWithAlert } from '#client/ui/confirm';
import { Stack } from '#client/ui/Layout';
import { toast } from '#client/ui/toast';
import { send } from '../api';
import { useMonthName } from './use-month-name';

/** Whether the month's figures can still change, and the button that ends that. */
export function Closing({ report }: { report: MonthReport }): ReactNode {
  const { t } = useTranslation('staff');
  const { date, money } = useFormats();
  const { month, closedAt, isOver, adjustments } = report;
  const name = useMonthName()(month);
  const { run, busy } = useActionWithAlert(t('books.failed'));
  const close = async (): Promise<void> => {
    const action = t('books.close');
    if (
      !(await confirm({ title: t('books.question', { month: name }), message: t('books.warning'), action }))
    )
      return;
    run(async () => {
      await revalidating('GET /staff/report')(send('POST /staff/report/close', { body: { month } }));
      toast(t('books.done'));
    });
  };
  return (
    <div className="desk-panel">
      <div className="desk-top">
        <Stack gap={1}>
          <p>
            {closedAt
              ? t('books.closed', { date: date(dateInAthens(new Date(closedAt))) })
              : t(isOver ? 'books.over' : 'books.running')}
          </p>
          {adjustments.count > 0 && (
            <p>
              {t('books.adjustments', { count: adjustments.count, amount: money(adjustments.salesCents) })}
            </p>
          )}
        </Stack>
        {isOver && !closedAt && (
          <Button busy={busy} onClick={() => void close()}>
            <Lock />
            {t('books.close')}
          </Button>
        )}
      </div>
    </div>
  );
}
