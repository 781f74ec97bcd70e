import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dateInAthens } from '#shared/calendar';
import { downloadUrl } from '#client/lib/api/request';
import { useApi } from '#client/lib/api/use-api';
import { DownloadLink } from '#client/ui/DownloadLink';
import { SelectField } from '#client/ui/Field';
import { Pending } from '#client/ui/Pending';
import { Heading } from '../parts/Heading';
import { useFilter } from '../parts/use-filter';
import { Closing } from './Closing';
import { Report } from './Report';
import { useMonthName } from './use-month-name';

const monthsOffered = 60;

function recentMonths(): string[] {
  const [year = 0, month = 0] = dateInAthens(new Date()).split('-').map(Number);
  return Array.from({ length: monthsOffered }, (_, back) =>
    new Date(Date.UTC(year, month - 1 - back)).toISOString().slice(0, 7),
  );
}

export function MonthPage(): ReactNode {
  const { t } = useTranslation('staff');
  const monthName = useMonthName();
  const field = useFilter()('month');
  const months = recentMonths();
  const query = { month: months.find((month) => month === field.value) ?? months[0] ?? '' };
  const read = useApi('GET /staff/report', { query });
  return (
    <>
      <Heading title={monthName(query.month)} />
      <form className="desk-filters">
        <SelectField {...field} value={query.month} label={t('month.month')}>
          {months.map((month) => (
            <option key={month} value={month}>
              {monthName(month)}
            </option>
          ))}
        </SelectField>
        <DownloadLink variant="secondary" to={downloadUrl('GET /staff/report/workbook', { query })}>
          <Download />
          {t('books.workbook')}
        </DownloadLink>
        <DownloadLink variant="secondary" to={downloadUrl('GET /staff/report/export', { query })}>
          <Download />
          {t('month.download')}
        </DownloadLink>
      </form>
      {read.data?.month === query.month && <Closing report={read.data} />}
      {read.data ? <Report report={read.data} /> : <Pending read={read} height="10rem" count={3} />}
    </>
  );
}
