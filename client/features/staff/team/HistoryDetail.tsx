import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { StaffHistoryEntry } from '#shared/contracts/staff-access';
import { useFormats } from '#client/lib/i18n/format';
import { useMonthName } from '../month/use-month-name';
import { deskPaths } from '../paths';

export function HistoryDetail({ parts }: Pick<StaffHistoryEntry, 'parts'>): ReactNode {
  const { t } = useTranslation('staff');
  const { money } = useFormats();
  const monthName = useMonthName();
  const { alertKind, remedy, role, deliveryId, orderId, receipt, month, amountCents, rows, text } = parts;
  if (deliveryId) return <Link to={deskPaths.delivery(deliveryId)}>{t('history.delivery')}</Link>;
  const words = [
    alertKind && t(`alerts.kind.${alertKind}.title`),
    orderId && t('history.order', { order: orderId }),
    remedy && t(`alerts.remedy.${remedy}.action`),
    receipt && t('history.receipt', { receipt }),
    month && monthName(month),
    amountCents !== undefined && money(amountCents),
    rows !== undefined && t('history.rows', { count: rows }),
    text,
    role && t(`team.role.${role}`),
  ];
  return <span className="desk-text">{words.filter(Boolean).join(' · ')}</span>;
}
