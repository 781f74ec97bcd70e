import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormats } from '#client/lib/i18n/format';

export function EventDate({ date }: { date: string | null }): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  return date ? <time dateTime={date}>{formats.date(date)}</time> : <span>{t('dateUndecided')}</span>;
}
